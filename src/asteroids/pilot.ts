import { Control, type Controls } from "../hardware/controls.ts";
import type { Field } from "./field.ts";
import { Hyperspace } from "./hyperspace.ts";
import type { Stage } from "./stage.ts";

/** 1 for left, which wins, -1 for right, or 0. */
export function rotation(controls: Controls): number {
  return controls.isHeld(Control.left) ? 1 : controls.isHeld(Control.right) ? -1 : 0;
}

/** The player's hands on the ship. */
export class Pilot {
  private readonly hyperspace: Hyperspace;

  constructor(
    private readonly stage: Stage,
    private readonly field: Field,
  ) {
    this.hyperspace = new Hyperspace(stage, field);
  }

  act(): void {
    const { ship, controls, history, players } = this.stage;
    if (!players.inGame) return;
    if (history.sampleFire(controls.isHeld(Control.fire)) && ship.flying) this.field.missiles.fire(ship, ship.heading);
    if (controls.isHeld(Control.hyperspace) && ship.flying) this.hyperspace.jump();
    if (ship.flying) this.steer();
    else if (ship.state === "hyperspace") this.hyperspace.timer.tick();
    else this.field.shipMaker.act();
  }

  private steer(): void {
    const { ship, controls, clock, voices } = this.stage;
    ship.turn(rotation(controls));
    if (!clock.every(2)) return;
    voices.thrusting = controls.isHeld(Control.thrust);
    if (voices.thrusting) ship.thrust();
    else ship.drag();
  }
}
