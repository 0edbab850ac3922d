import { Control, type Controls } from "../hardware/controls.ts";
import { Timer } from "../parts/timer.ts";
import type { Canvas } from "./canvas.ts";
import { cost } from "./costs/events.ts";
import type { Fleet } from "./fleet.ts";
import type { SoundBoard } from "./sound-board.ts";
import type { Status } from "./status.ts";

export const cannonY = 216;
/** From the cannon's left edge to its barrel. */
export const muzzle = 8;

const leftmostX = 16;
const rightmostX = 185;
const framesAbsent = 128;
const framesOfGrace = 48;
const framesPerFlicker = 5;
const flickers = 12;

/** -1 left, 0 still, 1 right. */
export type Direction = -1 | 0 | 1;

export class Cannon {
  x = 0;
  hit = false;
  /** Frames until it appears. */
  wait = 0;
  /** Off until a new cannon has had its grace. */
  bombsAllowed = false;
  /** Fire was held when it was last read. */
  fireLatch = false;
  demoDirection: Direction = 1;
  /** The first half of the demo's secret has been pressed. A new cannon forgets it. */
  secretArmed = false;
  /** Burnt out in this event, which ends there. */
  lost = false;
  private flickersLeft = 0;
  private wreckCell = 0;
  private readonly grace = new Timer(framesOfGrace, () => {
    this.bombsAllowed = true;
  });
  private readonly flicker = new Timer(framesPerFlicker, () => {
    this.fleet.marching = false;
    this.holdBombs();
    this.flickersLeft--;
  });

  constructor(
    private readonly canvas: Canvas,
    private readonly controls: Controls,
    private readonly status: Status,
    private readonly fleet: Fleet,
    private readonly sounds: SoundBoard,
  ) {}

  get absent(): boolean {
    return this.wait > 0;
  }

  reset(): void {
    this.renew();
    this.holdBombs();
    this.fireLatch = false;
  }

  strike(): void {
    this.hit = true;
    this.wreckCell = 0;
  }

  serve(): number {
    this.lost = false;
    if (!this.absent) return this.hit ? this.burn() : this.drive();
    this.wait--;
    return cost.cannon.absent;
  }

  private drive(): number {
    this.fleet.marching = true;
    const direction = this.status.gameOn ? this.steering() : this.demoDirection;
    let cycles: number = (this.status.gameOn ? cost.cannon.steered : cost.cannon.steeredInDemo)[direction + 1];
    if (!this.bombsAllowed) cycles += cost.cannon.inGrace + (this.grace.tick() ? cost.cannon.graceOver : 0);
    const x = this.x + direction;
    if (x !== this.x && x >= leftmostX && x <= rightmostX) {
      this.x = x;
      cycles += cost.cannon.moved;
    }
    this.canvas.put(this.canvas.sprites.player[0], this.x, cannonY);
    return cycles;
  }

  private steering(): Direction {
    if (this.controls.isHeld(Control.right)) return 1;
    return this.controls.isHeld(Control.left) ? -1 : 0;
  }

  private burn(): number {
    if (!this.flicker.tick()) return cost.cannon.burning;
    if (this.flickersLeft === 0) return this.burnOut();
    this.wreckCell ^= 1;
    this.canvas.put(this.canvas.sprites["player-explosion"][this.wreckCell], this.x, cannonY);
    return cost.cannon.flickered;
  }

  private burnOut(): number {
    this.canvas.stampEmpty(this.x, cannonY);
    this.renew();
    this.sounds.send(0);
    if (this.fleet.landed) return cost.cannon.invaded;
    if (!this.status.gameOn) return cost.cannon.lostInDemo;
    this.lost = true;
    return cost.cannon.lost;
  }

  private renew(): void {
    this.x = leftmostX;
    this.wait = framesAbsent;
    this.hit = false;
    this.flicker.reset();
    this.flickersLeft = flickers;
    this.demoDirection = 1;
    this.secretArmed = false;
  }

  private holdBombs(): void {
    this.bombsAllowed = false;
    this.grace.reset();
  }
}
