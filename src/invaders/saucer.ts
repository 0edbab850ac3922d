import { Timer } from "../parts/timer.ts";
import { type Beam, inWrongHalf } from "./beam.ts";
import { type Canvas, glyphWidth } from "./canvas.ts";
import { cost } from "./costs/events.ts";
import type { Fleet } from "./fleet.ts";
import { start } from "./formation.ts";
import { lowestY } from "./lookup.ts";
import type { Players } from "./player.ts";
import type { SoundBoard } from "./sound-board.ts";
import { Sound } from "./sounds.ts";
import { spriteLayout } from "./sprites.ts";

export const saucerY = 40;

const speed = 2;
const entryX = { left: 9, right: 192 };
const range = { left: 8, right: 192 };
const framesBetweenSaucers = 1536;
/** Counts down from `start`, once each time that a hit saucer is served. */
const burn = { start: 32, explode: 31, showPrize: 24 };

/** No chance is involved: each finished shot moves on to the next prize and the next side of entry. */
const prizes = [100, 50, 50, 100, 150, 100, 100, 50, 300, 100, 100, 100, 50, 150, 100] as const;
const entries =
  "LRLRLLLRLRLRRRLLRLLLLLRLLLRRLRRLRRLRLLLLLRLRRRLRLLLRLLLLLRRLRLLL" +
  "RRLRRRLRRLLLLRLRRLLRRRRLRRLLRRRLLLLRLRLRRLLLLRLLLLLRRLRRRRRLRLRL" +
  "LRRRRRRLRLRRLLLLLRLRRLLRRLRLRRLLLRLRRRRRRRRRLRRRRRRLRLLLLLLRRRLR" +
  "LRLRLRLRLRLLLRLLRLRRLRLLRRRRLRRLRRRLRRRLRLRLRRLLRRLRLLLRLLLRLRLL";

export class Saucer {
  x = 0;
  due = false;
  onScreen = false;
  hit = false;
  private step = 0;
  private burning = 0;
  private shots = 0;
  private prizePosition = 0;
  private readonly clock = new Timer(framesBetweenSaucers, () => {
    this.due = true;
  });

  constructor(
    private readonly canvas: Canvas,
    private readonly fleet: Fleet,
    private readonly players: Players,
    private readonly sounds: SoundBoard,
  ) {}

  reset(): void {
    this.renew();
    this.shots = 0;
    this.prizePosition = 0;
    // The clock is read before it is counted down, so its first round is one frame longer.
    this.clock.remaining = framesBetweenSaucers + 1;
  }

  /** The clock runs only once the fleet has dropped out of the saucer's way. */
  runClock(): number {
    if (this.fleet.y <= start.y || this.fleet.y > lowestY) return 0;
    return cost.saucer.clock + (this.clock.tick() ? cost.saucer.due : 0);
  }

  countShot(): number {
    this.prizePosition = (this.prizePosition + 1) % prizes.length;
    this.shots = (this.shots + 1) % entries.length;
    const cycles = this.prizePosition === 0 ? cost.saucer.prizesWrapped : 0;
    if (this.onScreen) return cycles + cost.saucer.entryKept;
    const fromLeft = entries[this.shots] === "L";
    this.enterFrom(fromLeft);
    return cycles + (fromLeft ? cost.saucer.entryLeft : cost.saucer.entryRight);
  }

  serve(beam: Beam): number {
    const cycles = this.onScreen ? 0 : this.appear();
    if (inWrongHalf(this.x, beam)) return cycles + cost.saucer.wrongHalf;
    return cycles + (this.hit ? this.burn() : this.fly());
  }

  private appear(): number {
    this.onScreen = true;
    this.canvas.put(this.canvas.sprites.saucer[0], this.x, saucerY);
    return cost.saucer.appeared;
  }

  private fly(): number {
    this.x += this.step;
    this.canvas.put(this.canvas.sprites.saucer[0], this.x, saucerY);
    if (this.x < range.left) return this.remove(cost.saucer.goneLeft);
    if (this.x > range.right) return this.remove(cost.saucer.goneRight);
    return cost.saucer.flying;
  }

  private burn(): number {
    this.sounds.turnOff(Sound.saucer);
    switch (--this.burning) {
      case burn.explode:
        this.canvas.put(this.canvas.sprites["saucer-explosion"][0], this.x, saucerY);
        this.sounds.setSaucerHit(true);
        return cost.saucer.exploded;
      case burn.showPrize:
        return this.pay();
      case 0:
        this.sounds.setSaucerHit(false);
        return this.remove(cost.saucer.burntOut);
      default:
        return cost.saucer.burning;
    }
  }

  private pay(): number {
    const { canvas, x } = this;
    const prize = prizes[this.prizePosition];
    this.players.pendingPoints = prize;
    canvas.put(prize < 100 ? canvas.glyph(" ") : canvas.digit(prize, 100), x, saucerY);
    canvas.put(canvas.digit(prize, 10), x + glyphWidth, saucerY);
    canvas.put(canvas.digit(prize), x + 2 * glyphWidth, saucerY);
    return cost.saucer.prize[prize];
  }

  private remove(cycles: number): number {
    this.canvas.clear(this.x, saucerY, spriteLayout.saucer.width);
    this.renew();
    this.sounds.turnOff(Sound.saucer);
    return cycles;
  }

  private renew(): void {
    this.due = this.onScreen = this.hit = false;
    this.burning = burn.start;
    this.enterFrom(true);
  }

  private enterFrom(left: boolean): void {
    this.x = left ? entryX.left : entryX.right;
    this.step = left ? speed : -speed;
  }
}
