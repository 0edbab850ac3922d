import type { Steps } from "../../parts/script.ts";
import { pricedBy } from "../../parts/steps.ts";
import { screenSize } from "../canvas.ts";
import * as cost from "../costs/jobs.ts";
import type { Players } from "../player.ts";
import { shieldColumns, startsLaterShield } from "../shields.ts";
import type { Pen } from "./pen.ts";

const { step, when, loop } = pricedBy(cost.shields);

/** The ground is the bottom pixel of the band at this y. */
const ground = { y: 232, pixels: 0x80 };

/** The ground and the shields, drawn before each wave or turn. */
export class Scenery {
  private column = 0;

  constructor(
    private readonly players: Players,
    private readonly pen: Pen,
  ) {}

  ground(): Steps {
    return [this.pen.moveTo(0, ground.y), this.pen.blank(screenSize.width, ground.pixels)];
  }

  shields(): Steps {
    const { players } = this;
    return [
      step("start", () => (this.column = -1)),
      loop("moreColumns", () => ++this.column < shieldColumns, [
        when("nextShield", () => startsLaterShield(this.column)),
        step("lowerBand", () => players.up.shields.drawLowerBand(this.column)),
        step("upperBand", () => players.up.shields.drawUpperBand(this.column)),
      ]),
    ];
  }
}
