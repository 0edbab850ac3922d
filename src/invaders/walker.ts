import type { Canvas } from "./canvas.ts";
import { cost } from "./costs/events.ts";
import type { SpriteName } from "./sprites.ts";

const stepsPerPose = 4;

export interface Walk {
  readonly sprite: SpriteName;
  readonly from: number;
  readonly to: number;
  readonly y: number;
}

/** The invader who strolls across the attract screens, a pixel a frame. */
export class Walker {
  arrived = false;
  private sprite: SpriteName = "invader-small";
  private x = 0;
  private y = 0;
  private goal = 0;
  private steps = 0;

  constructor(private readonly canvas: Canvas) {}

  setOff({ sprite, from, to, y }: Walk): void {
    this.sprite = sprite;
    this.x = from;
    this.y = y;
    this.goal = to;
    this.steps = 0;
    this.arrived = false;
  }

  step(): number {
    this.steps++;
    this.x += Math.sign(this.goal - this.x);
    this.arrived = this.x === this.goal;
    if (this.arrived) return cost.walker.arrived;
    const pose = this.steps % (2 * stepsPerPose) < stepsPerPose ? 1 : 0;
    this.canvas.stamp(this.canvas.sprites[this.sprite][pose], this.x, this.y);
    return cost.walker.pose[pose];
  }
}
