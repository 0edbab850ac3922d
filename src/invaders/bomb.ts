import type { Cell } from "../hardware/sprite-rom.ts";
import { type Beam, inWrongHalf } from "./beam.ts";
import type { Cannon } from "./cannon.ts";
import type { Canvas } from "./canvas.ts";
import { cost } from "./costs/events.ts";
import type { Explosion } from "./explosion.ts";

const home = { x: -32, y: 248 };
const fuse = { start: 4, burst: 3 };
const burstOffset = { x: -2, y: 2 };
const groundY = 227;
/** A bomb that meets anything at these heights has hit the cannon, wherever the cannon is. */
const deadly = { from: 210, to: 218 };

/** One bomb's fall and burst. When and where it is dropped is up to its bomber. */
export class Bomb {
  x = 0;
  y = 0;
  /** How many times it has been served since it was dropped; 0 while it is inactive. */
  steps = 0;
  ending = false;
  fuse = 0;
  private cell = 0;

  constructor(
    private readonly cells: readonly Cell[],
    private readonly canvas: Canvas,
    private readonly cannon: Cannon,
    private readonly explosion: Explosion,
  ) {}

  get active(): boolean {
    return this.steps > 0;
  }

  renew(): void {
    this.x = home.x;
    this.y = home.y;
    this.steps = this.cell = 0;
    this.fuse = fuse.start;
    this.ending = false;
  }

  dropFrom(x: number, y: number): void {
    this.x = x;
    this.y = y;
    this.steps = 1;
  }

  move(beam: Beam, speed: number): number {
    if (inWrongHalf(this.x, beam)) return cost.bomb.wrongHalf;
    return this.ending ? this.burn() : this.fall(speed);
  }

  private fall(speed: number): number {
    this.steps++;
    this.cut(this.cells[this.cell]);
    this.cell = (this.cell + 1) % this.cells.length;
    this.y += speed;
    const overlap = this.add(this.cells[this.cell]);
    return (this.cell === 0 ? cost.bomb.cellsWrapped : 0) + overlap + this.land(overlap > 0);
  }

  private land(metSomething: boolean): number {
    this.ending = metSomething || this.y > groundY;
    if (!this.ending) return cost.bomb.falling;
    if (this.y > groundY) return cost.bomb.hitGround;
    if (this.y > deadly.to) return cost.bomb.hitBelowCannon;
    if (this.y < deadly.from) return cost.bomb.hitAboveCannon;
    this.cannon.strike();
    return cost.bomb.hitCannon;
  }

  private burn(): number {
    const burst = this.canvas.sprites["shot-invader-burst"][0];
    if (--this.fuse === fuse.burst) {
      this.cut(this.cells[this.cell]);
      this.x += burstOffset.x;
      this.y += burstOffset.y;
      return cost.bomb.burst + this.add(burst);
    }
    if (this.fuse > 0) return cost.bomb.bursting;
    this.cut(burst);
    return cost.bomb.burstOver;
  }

  private add(cell: Cell): number {
    this.explosion.shear(this.y);
    return this.canvas.collide(cell, this.x, this.y);
  }

  private cut(cell: Cell): void {
    this.explosion.shear(this.y);
    this.canvas.cut(cell, this.x, this.y);
  }
}
