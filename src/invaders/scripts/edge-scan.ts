import type { Steps } from "../../parts/script.ts";
import { pricedBy } from "../../parts/steps.ts";
import type { Bumper } from "../bumper.ts";
import { lapOf, pausePoints, pausesOf } from "../costs/jobs.ts";
import * as cost from "../costs/referee.ts";
import type { World } from "../world.ts";

const { step, sweep, spend } = pricedBy(cost.edgeScan);

const turned = cost.edgeScan.turn.outcome;
const perBand = lapOf(pausePoints.darkBand);

/** Feels the bumper that the fleet is heading for, and turns the fleet if it is touched. */
export class EdgeScan {
  private headingRight = true;

  constructor(private readonly world: World) {}

  private get bumper(): Bumper {
    return this.headingRight ? this.world.bumpers.right : this.world.bumpers.left;
  }

  scan(): Steps {
    const { fleet } = this.world;
    return [
      step("pickBumper", () => {
        this.headingRight = fleet.step > 0;
        this.bumper.startFeeling();
      }),
      sweep(
        "feel",
        (cyclesLeft) => perBand * this.bumper.feel(Math.ceil(cyclesLeft / perBand)),
        pausesOf(pausePoints.darkBand),
      ),
      spend("turn", () => {
        if (!this.bumper.touched) return turned.not;
        if (this.headingRight) {
          fleet.turnLeft();
          return turned.left;
        }
        fleet.turnRight();
        return fleet.census === 1 ? turned.rightAlone : turned.right;
      }),
    ];
  }
}
