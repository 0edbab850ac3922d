import type { Cell } from "../hardware/sprite-rom.ts";
import { type Beam, inWrongHalf } from "./beam.ts";
import { type Cannon, muzzle } from "./cannon.ts";
import type { Canvas } from "./canvas.ts";
import { cost } from "./costs/events.ts";
import type { Saucer } from "./saucer.ts";

const speed = 4;
const home = { x: 16, y: 208 };
const burstFrames = 16;
const burstOffset = { x: -3, y: 2 };

/** `held`: an invader is exploding. `spent`: it has done its work and is about to be rubbed out. */
export type ShotState = "idle" | "fired" | "flying" | "bursting" | "held" | "spent";

/** The player's one shot. It only notices that it has met something: the referee decides what. */
export class Shot {
  x = 0;
  y = 0;
  state: ShotState = "idle";
  /** It has met something. The fleet stands still for as long as this is on. */
  struck = false;
  private burstLeft = 0;
  private readonly bolt: Cell;
  private readonly burst: Cell;

  constructor(
    private readonly canvas: Canvas,
    private readonly cannon: Cannon,
    private readonly saucer: Saucer,
  ) {
    this.bolt = canvas.sprites["shot-player"][0];
    this.burst = canvas.sprites["shot-player-burst"][0];
  }

  reset(): void {
    this.renew();
    this.struck = false;
  }

  /** Lets the fleet go on, and says what becomes of the shot. */
  release(state: ShotState): void {
    this.state = state;
    this.struck = false;
  }

  move(beam: Beam): number {
    if (inWrongHalf(this.x, beam)) return cost.shot.wrongHalf;
    switch (this.state) {
      case "idle":
        return cost.shot.idle;
      case "fired":
        return this.launch();
      case "flying":
        return this.fly();
      case "bursting":
        return this.burn();
      case "held":
        return cost.shot.held;
      case "spent":
        return this.finish(this.bolt) + cost.shot.spent;
    }
  }

  private launch(): number {
    this.x = this.cannon.x + muzzle;
    this.canvas.add(this.bolt, this.x, this.y);
    this.state = "flying";
    return cost.shot.launched;
  }

  private fly(): number {
    this.canvas.cut(this.bolt, this.x, this.y);
    this.y -= speed;
    const overlap = this.canvas.collide(this.bolt, this.x, this.y);
    if (overlap === 0) return cost.shot.flying;
    this.struck = true;
    return cost.shot.struck + overlap;
  }

  private burn(): number {
    if (--this.burstLeft === 0) return this.finish(this.burst) + cost.shot.burstOver;
    if (this.burstLeft < burstFrames - 1) return cost.shot.bursting;
    this.canvas.cut(this.bolt, this.x, this.y);
    this.x += burstOffset.x;
    this.y += burstOffset.y;
    this.canvas.add(this.burst, this.x, this.y);
    return cost.shot.burst;
  }

  private finish(onScreen: Cell): number {
    this.canvas.cut(onScreen, this.x, this.y);
    this.renew();
    return this.saucer.countShot();
  }

  private renew(): void {
    this.state = "idle";
    this.x = home.x;
    this.y = home.y;
    this.burstLeft = burstFrames;
  }
}
