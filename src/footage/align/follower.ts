import { framesPerSecond } from "../../machine/games.ts";
import { clamp } from "../../parts/clamp.ts";
import { clearlyCheaper } from "./examiner.ts";
import { type Ink, InkWell, sameInk } from "./ink.ts";
import type { LightTable } from "./light-table.ts";
import { type Pair, Pairing } from "./pairing.ts";
import { lasts, type Pin, Tempo } from "./tempo.ts";

/** The most frames that may go missing between two pictures, beyond what their times say: six seconds. */
const longestCut = 360;
/** When no frame fits, one that is a frame from where it was due must have this many more things right. Half a frame is
 * next to nothing. */
const costOfSurprise = 3;
/** A thing that is only out of place counts as this much of a wrong one. */
const onlyMoved = 0.25;
/** A picture that fits no frame but has this much of the layout of one still tells the time. */
const recognisable = 0.75;
/** Once lost, look far ahead only for one picture in this many. */
const lostLooksEvery = 8;
/** A picture may be of another frame if it costs this many times what the last did, for its size. */
const worseThanUsual = 2;
/** The cost a pixel that compression may add just after a cut, however clean the footage was before. */
const noiseAfterCut = 0.01;
/** A screen that blinks goes round no more pictures than this. */
const longestBlink = 4;

/** Goes through a clip picture by picture, and keeps our run in step with it. */
export class Follower {
  /** Our frame for each picture so far, from the table's first. */
  readonly frames: number[] = [];
  /** Whether the layout of each was that frame's. */
  readonly fits: boolean[] = [];
  readonly tempo: Tempo;
  /** How many pictures fitted, and their cost in all. */
  fitted = 0;
  cost = 0;
  /** The picture from which no frame fitted for a while, the first time that happened. */
  lostAt: number | undefined;
  private last: Pair | undefined;
  /** The last few scenes that were new, latest first. Since the latest came up, the clip may have stood still. */
  private novelties: { frame: number; ink: Ink }[] = [];
  private readonly inks = new InkWell(longestBlink);
  /** How many of the latest pictures did not fit. */
  private unfit = 0;
  /** The cost a pixel when a picture last fitted. */
  private usual = Infinity;

  /** `start` is our frame for the table's first picture. */
  constructor(
    private readonly table: LightTable,
    private readonly start: number,
  ) {
    this.tempo = new Tempo({ time: table.times[table.first], frame: start }, framesPerSecond(table.clip.game));
  }

  /** The picture that `step` takes next. */
  get next(): number {
    return this.table.first + this.frames.length;
  }

  get finished(): boolean {
    return this.next >= this.table.end;
  }

  step(): void {
    const { next: picture, last, table } = this;
    const pair = last ? this.find(picture, last.frame) : new Pairing(table, picture, 0).try(this.start);
    const { fits, layout, cost } = pair.likeness;
    if (layout >= recognisable) this.keepTime(picture, pair);
    if (fits) {
      this.usual = cost / Math.max(pair.scene.ink.lit, 1);
      this.fitted++;
      this.cost += cost;
    }
    this.unfit = fits ? 0 : this.unfit + 1;
    const since = picture + 1 - this.unfit;
    if (!fits && lasts(table.times, since, picture)) this.lostAt ??= since;
    this.frames.push(pair.frame);
    this.fits.push(fits);
    this.last = pair;
  }

  /** Looks where the picture is due, then near there, then far ahead. */
  private find(picture: number, previous: number): Pair {
    const { tempo, table, unfit } = this;
    const { reach } = tempo;
    // In a pause the clock runs on, and the picture does not.
    const latest = previous + this.framesBefore(picture) + reach;
    const expected = clamp(tempo.expect(table.times[picture]), previous, latest);
    const due = Math.round(expected);
    const pairing = new Pairing(table, picture, expected);
    if (pairing.try(due).likeness.cost === 0) return pairing.best;

    // The last picture may have been placed a frame late.
    const from = Math.max(previous - 1, 0);
    const near = pairing.tryLikely(from, due + reach).best;
    if (this.fitsWell(near)) return near;
    // What has changed can make a wrong frame look better than the right one, so the clip's timing has a say.
    const surprise = ({ frame }: Pair): number => costOfSurprise * ((frame - expected) / tempo.unsteadiness) ** 4;
    const timely = pairing
      .tryAll(Math.max(due - 1, from), due + 1)
      .leastBy((pair) => this.thingsWrong(pair) + surprise(pair));
    if (unfit < lostLooksEvery || unfit % lostLooksEvery === 0) {
      const earliest = Math.max(Math.min(this.novelties[0]?.frame ?? from, from), due - longestCut);
      const far = pairing.tryLikely(earliest, due + longestCut).best;
      if (this.worthTheLeap(far, near)) return far;
    }
    return near.likeness.fits && !timely.likeness.fits && Math.abs(near.frame - expected) <= reach ? near : timely;
  }

  /** How many frames pass between a picture and the one before it. */
  private framesBefore(picture: number): number {
    const { times } = this.table;
    return (times[picture] - times[picture - 1]) * this.tempo.rate;
  }

  private fitsWell({ likeness, scene }: Pair, usual = this.usual): boolean {
    return likeness.fits && !clearlyCheaper(worseThanUsual * usual * scene.ink.lit, likeness.cost);
  }

  /** A fleet that is out of place has the layout of a later frame, so where pixels count, they must agree too. */
  private worthTheLeap(far: Pair, near: Pair): boolean {
    if (near.likeness.fits) return this.fitsWell(far) && clearlyCheaper(far.likeness.cost, near.likeness.cost);
    return this.table.guide.crisp ? this.fitsWell(far, Math.max(this.usual, noiseAfterCut)) : far.likeness.fits;
  }

  /** Only a new scene tells the time, as one blink of a screen is like another. */
  private keepTime(picture: number, pair: Pair): void {
    const { novelties, last, tempo } = this;
    const age = novelties.findIndex(({ ink }) => sameInk(ink, pair.scene.ink));
    if (age < 0) {
      this.novelties = [{ frame: pair.frame, ink: this.inks.copy(pair.scene.ink) }, ...novelties].slice(
        0,
        longestBlink,
      );
      if (last) tempo.add(this.pin(picture, pair, last.frame));
    } else if (age > 0 && novelties.length < longestBlink) {
      // The clip has done nothing but blink, so there is no telling which blink it started on.
      tempo.forgetPins();
    }
  }

  /** A scene has just come up, so the picture is of one of its first frames. */
  private pin(picture: number, { frame, scene }: Pair, previous: number): Pin {
    const { run, times } = this.table;
    const step = Math.min(Math.round(this.framesBefore(picture)), longestCut);
    let first = frame;
    while (first > previous + 1 && frame - first < longestCut && run.scene(first - 1) === scene) first--;
    let last = first;
    while (last + 1 - first < step && run.scene(last + 1) === scene) last++;
    return { time: times[picture], frame: (first + last) / 2 };
  }

  /** Unlike a count of pixels, this is the same whether a thing is wrong in one way or in another. */
  private thingsWrong({ likeness: { sightings, faults } }: Pair): number {
    const { crisp, slight } = this.table.guide;
    let things = 0;
    for (const { wrong, off } of sightings) things += crisp ? Math.min(wrong / slight, 1) : off;
    for (const { weight, intact, thing } of faults) {
      // One outline that has moved leaves extra light in any number of places.
      if (crisp || thing) things += intact ? onlyMoved : Math.min(weight / slight, 1);
    }
    return things;
  }
}
