import type { Steps } from "../../parts/script.ts";
import { note, pricedBy } from "../../parts/steps.ts";
import { glyphWidth } from "../canvas.ts";
import { creditsPlace } from "../coin-slot.ts";
import * as cost from "../costs/jobs.ts";
import { spriteLayout } from "../sprites.ts";
import type { World } from "../world.ts";
import type { Pen } from "./pen.ts";

const { step, when, loop } = pricedBy(cost.panel);

const headingY = 8;
const scores = { y: 24, playerX: [24, 168], highX: 88, width: 4 * glyphWidth };
const bottom = { y: creditsPlace.y, cannonCountX: 8, creditLabelX: 136 };
const rack = { x: 24, places: 7, placeWidth: spriteLayout.player.width };

/** The scores above the playfield, and the cannons and credits below it. */
export class Panel {
  private place = 0;

  constructor(
    private readonly world: World,
    private readonly pen: Pen,
  ) {}

  draw(): Steps {
    return [
      step("heading", this.pen.print(" SCORE<1> HI-SCORE SCORE<2> ", 0, headingY)),
      step("score", this.score(0)),
      step("score", this.score(1)),
      step("score", this.highScore()),
      step("creditLabel", this.creditLabel()),
      step("credits", this.credits()),
    ];
  }

  /** Of player 0 or 1, or else of the player who is up. */
  score(player?: number): Steps {
    const { players } = this.world;
    return [this.moveToScore(player), this.pen.fourDigits(() => players.both[player ?? players.upIndex].score)];
  }

  hideScore(player?: number): Steps {
    return [this.moveToScore(player), this.pen.blank(scores.width)];
  }

  highScore(): Steps {
    return [this.pen.moveTo(scores.highX, scores.y), this.pen.fourDigits(() => this.world.players.highScore)];
  }

  creditLabel(): Steps {
    return this.pen.print("CREDIT ", bottom.creditLabelX, bottom.y);
  }

  credits(): Steps {
    return [this.pen.moveTo(creditsPlace.x, creditsPlace.y), this.pen.twoDigits(() => this.world.coinSlot.credits)];
  }

  /** The reserve and the one in play, unless told otherwise. */
  cannonCount(count = (): number => this.world.players.up.reserve + 1): Steps {
    return this.pen.digit(count, bottom.cannonCountX, bottom.y);
  }

  rack(cannons: () => number): Steps {
    return [
      this.pen.moveTo(rack.x, bottom.y),
      note(() => (this.place = 0)),
      loop("morePlaces", () => ++this.place <= rack.places, [
        when(
          "placeFilled",
          () => this.place <= cannons(),
          step("icon", this.icon()),
          step("gap", this.pen.blank(rack.placeWidth)),
        ),
      ]),
    ];
  }

  newestCannon(): Steps {
    return [
      this.pen.moveTo(() => rack.x + rack.placeWidth * (this.world.players.up.reserve - 1), bottom.y),
      this.icon(),
    ];
  }

  takeCannon(): Steps {
    const { players } = this.world;
    return when("hasReserve", () => players.up.reserve > 0, [
      note(() => players.up.reserve--),
      step(
        "rack",
        this.rack(() => players.up.reserve),
      ),
      step("cannonCount", this.cannonCount()),
    ]);
  }

  private icon(): Steps {
    return this.pen.paint(() => this.world.canvas.sprites.player[0], rack.placeWidth);
  }

  private moveToScore(player: number | undefined): Steps {
    return this.pen.moveTo(() => scores.playerX[player ?? this.world.players.upIndex], scores.y);
  }
}
