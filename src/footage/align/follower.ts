import { framesPerSecond } from "../../machine/games.ts";
import type { LightTable } from "./light-table.ts";
import { type Pair, Pairing } from "./pairing.ts";
import { lasts, type Pin, Tempo } from "./tempo.ts";

/** The most frames that may go missing between two pictures, beyond what their times say. */
const longestCut = 360;
/** The next picture is looked for this many frames past where it is due, and further in an unsteady clip. */
const margin = 3;
/** A picture that fits no frame but has this much of the layout of one still tells the time. */
const recognisable = 0.75;
/** When no frame fits, one that is a frame from where it was due must have this many more things right. */
const costOfSurprise = 0.9;
/** A thing with this share of its pixels off is wholly wrong. */
const whollyWrong = 1 / 3;
/** Once lost, look far ahead only for one picture in this many. */
const lostLooksEvery = 8;
/** A picture that is off by this share of its light, more than twice the usual, may be of another frame. */
const worseThanUsual = 0.03;

/** Goes through a clip picture by picture, and keeps our run in step with it. */
export class Follower {
  /** Our frame for each picture so far, from the table's first. */
  readonly frames: number[] = [];
  /** Whether the layout of each was that frame's. */
  readonly fits: boolean[] = [];
  readonly pins: Pin[] = [];
  /** How many cuts and pauses it took to explain the clip. */
  leaps = 0;
  /** The picture from which no frame fitted for a while, the first time that happened. */
  lostAt: number | undefined;
  private readonly tempo: Tempo;
  private last: Pair | undefined;
  private unfit = 0;
  /** The cost for each lit pixel, when a picture last fitted. */
  private usual = Infinity;

  /** `start` is our frame for the table's first picture. */
  constructor(
    private readonly table: LightTable,
    readonly start: number,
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
    const picture = this.next;
    const pair = this.last ? this.find(picture, this.last.frame) : new Pairing(this.table, picture, 0).try(this.start);
    const { fits, layout } = pair.likeness;
    if (this.last && pair.scene !== this.last.scene && layout >= recognisable) this.pin(picture, pair);
    if (fits) this.usual = costPerPixel(pair);
    this.unfit = fits ? 0 : this.unfit + 1;
    const since = picture + 1 - this.unfit;
    if (!fits && lasts(this.table.times, since, picture)) this.lostAt ??= since;
    this.frames.push(pair.frame);
    this.fits.push(fits);
    this.last = pair;
  }

  private find(picture: number, previous: number): Pair {
    const expected = Math.max(this.tempo.expect(this.table.times[picture]), previous);
    const due = Math.round(expected);
    const pairing = new Pairing(this.table, picture, expected);
    if (pairing.try(due).likeness.cost === 0) return pairing.best;

    const reach = Math.min(margin + Math.ceil(3 * this.tempo.jitter), longestCut / 8);
    const from = Math.max(previous - 1, due - longestCut / 4, 0);
    const near = pairing.tryLikely(from, due + reach).best;
    if (this.fitsWell(near)) return near;
    // What has changed can make a wrong frame look better than the right one, so the clip's timing has a say.
    const unsure = 1 + 4 * Math.max(this.tempo.jitter - 0.3, 0);
    const timely = pairing.leastBy(
      (pair) => thingsWrong(pair) + (costOfSurprise * Math.abs(pair.frame - expected)) / unsure,
    );
    if (this.unfit < lostLooksEvery || this.unfit % lostLooksEvery === 0) {
      const far = pairing.tryLikely(from, due + longestCut).best;
      if (this.fitsWell(far)) return far;
    }
    return near.likeness.fits && !timely.likeness.fits && Math.abs(near.frame - expected) <= reach ? near : timely;
  }

  private fitsWell(pair: Pair): boolean {
    return pair.likeness.fits && costPerPixel(pair) <= 2 * this.usual + worseThanUsual;
  }

  /** A scene has just come up, so the picture is of one of its first frames. */
  private pin(picture: number, { frame, scene }: Pair): void {
    const { run, times } = this.table;
    const previous = this.frames[this.frames.length - 1];
    const step = (times[picture] - times[picture - 1]) * this.tempo.rate;
    let first = frame;
    while (first > previous + 1 && frame - first < longestCut / 4 && run.scene(first - 1) === scene) first--;
    let last = first;
    while (last + 1 - first < Math.min(step - 0.5, longestCut / 4) && run.scene(last + 1) === scene) last++;
    const pin = { time: times[picture], frame: (first + last) / 2 };
    if (this.tempo.add(pin)) this.leaps++;
    if (this.lostAt === undefined) this.pins.push(pin);
  }
}

function costPerPixel({ likeness, scene }: Pair): number {
  return likeness.cost / Math.max(scene.ink.lit, 1);
}

/** Unlike a count of pixels, this is the same whether a thing is wrong in one way or in another. */
function thingsWrong({ likeness }: Pair): number {
  const unlike = likeness.sightings.reduce((sum, { wrong, lit }) => sum + Math.min(wrong / lit / whollyWrong, 1), 0);
  return (
    unlike +
    likeness.faults.reduce((sum, { kind, weight }) => sum + (kind === "extra" ? Math.min(weight / 8, 1) : 1), 0)
  );
}
