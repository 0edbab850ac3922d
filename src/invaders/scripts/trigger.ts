import { Control } from "../../hardware/controls.ts";
import type { Steps } from "../../parts/script.ts";
import { block, done, pricedBy } from "../../parts/steps.ts";
import type { Direction } from "../cannon.ts";
import * as cost from "../costs/referee.ts";
import type { World } from "../world.ts";

const { step, when, spend } = pricedBy(cost.trigger);

/** The demo's cannon takes the next of these with each shot. */
const demoMoves: readonly Direction[] = [1, 1, 0, 0, 1, 0, -1, 1, 0, -1];

/** Fires the shot when the cannon is ready. The button is read only then, so a release in between does not count. */
export class Trigger {
  /** Never reset, which is all that makes one demo differ from the next. */
  private demoMove = 0;

  constructor(private readonly world: World) {}

  byButton(): Steps {
    const { cannon, shot, controls } = this.world;
    return this.whenReady(
      when("buttonMoved", () => controls.isHeld(Control.fire) !== cannon.fireLatch, [
        when(
          "pressed",
          () => (cannon.fireLatch = !cannon.fireLatch),
          step("fire", () => (shot.state = "fired")),
        ),
      ]),
    );
  }

  byItself(): Steps {
    const { cannon, shot } = this.world;
    return this.whenReady(
      spend("demoFire", () => {
        shot.state = "fired";
        this.demoMove = (this.demoMove + 1) % demoMoves.length;
        cannon.demoDirection = demoMoves[this.demoMove];
        return cost.trigger.demoFire.outcome[this.demoMove === 0 ? "wrapped" : "next"];
      }),
    );
  }

  private whenReady(fire: Steps): Steps {
    const { cannon, shot } = this.world;
    return block([
      when("cannonHit", () => cannon.hit, done),
      when("cannonAbsent", () => cannon.absent, done),
      when("shotInUse", () => shot.state !== "idle", done),
      fire,
    ]);
  }
}
