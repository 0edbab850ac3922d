import type { Steps } from "../../parts/script.ts";
import { block, done, note, pricedBy } from "../../parts/steps.ts";
import * as cost from "../costs/referee.ts";
import { columns, rows, species } from "../formation.ts";
import { Lookup, lowestY, tipHeight } from "../lookup.ts";
import { Sound } from "../sounds.ts";
import type { World } from "../world.ts";
import type { Switchboard } from "./switchboard.ts";

const { step, spend, when, loop } = pricedBy(cost.judge);

const ceilingY = 32;
const saucerReachY = 42;

/** Decides what the shot has struck, from its place alone: the screen only says that it met something. */
export class Judge {
  private shotY = 0;
  private readonly row = new Lookup();
  private readonly column = new Lookup();

  constructor(
    private readonly world: World,
    private readonly sound: Switchboard,
  ) {}

  decide(): Steps {
    const { shot, saucer, fleet, players } = this.world;
    const miss = [step("miss", () => shot.release("bursting")), this.sound.off(Sound.invaderHit), done];
    return block([
      when("held", () => shot.state === "held", done),
      when("notFlying", () => shot.state !== "flying", done),
      note(() => (this.shotY = shot.y)),
      when("atTop", () => this.shotY <= ceilingY, miss),
      when("struckNothing", () => !shot.struck, done),
      when("atSaucer", () => this.shotY <= saucerReachY, [
        step("saucerHit", () => {
          saucer.hit = true;
          shot.release("spent");
        }),
        this.sound.off(Sound.invaderHit),
        done,
      ]),
      when("belowFleet", () => fleet.y <= lowestY && this.shotY >= fleet.y + tipHeight, miss),
      this.findSlot(),
      when("killed", () => players.up.kill(this.row.index * columns + this.column.index), this.kill(), miss),
    ]);
  }

  private findSlot(): Steps {
    const { shot, fleet, explosion } = this.world;
    return [
      spend("findRow", () => this.row.row(fleet.y, this.shotY) + (fleet.y <= lowestY ? cost.originOnScreen : 0)),
      spend("findColumn", () => {
        const cycles = this.column.column(fleet.x, shot.x);
        explosion.x = this.column.corner;
        explosion.y = this.row.corner;
        return cycles;
      }),
      step("hold", () => (shot.state = "held")),
    ];
  }

  private kill(): Steps {
    const { status, players, explosion } = this.world;
    return [
      when("inGame", () => status.gameOn, [
        this.sound.on(Sound.invaderHit),
        spend("award", () => {
          const { points } = species[Math.min(this.row.index, rows - 1)];
          players.pendingPoints = points;
          return cost.judge.award.outcome[points];
        }),
      ]),
      step("startExplosion", () => explosion.startDrawing()),
      loop("stampExplosion", () => explosion.drawColumn()),
      step("timeExplosion", () => explosion.startTimer()),
    ];
  }
}
