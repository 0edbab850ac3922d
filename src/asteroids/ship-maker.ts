import { Timer } from "../parts/timer.ts";
import type { Field } from "./field.ts";
import type { Stage } from "./stage.ts";

/** The delay that a wreck leaves. One frame into it the turn ends, and the delay is cut short. */
const afterWreck = 129;
const turnEndsAt = 128;
const afterTurn = 16;

/** Brings on the next ship, as soon as the rules say that the way is clear. */
export class ShipMaker {
  private readonly timer = new Timer(afterWreck, () => this.bringOn());

  constructor(
    private readonly stage: Stage,
    private readonly field: Field,
  ) {}

  get turnIsOver(): boolean {
    return this.timer.remaining === turnEndsAt;
  }

  get shipIsDue(): boolean {
    return this.timer.remaining < turnEndsAt;
  }

  startGame(): void {
    this.timer.remaining = 1;
  }

  endTurn(): void {
    this.timer.remaining = afterTurn;
  }

  act(): void {
    if (this.stage.ship.state === "waiting") this.timer.tick();
  }

  private bringOn(): boolean {
    const { ship, rules } = this.stage;
    const clear = rules.wayIsClear(this.field, ship);
    if (clear) ship.emerge();
    return clear;
  }
}
