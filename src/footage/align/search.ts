import { framesPerSecond } from "../../machine/games.ts";
import { clamp } from "../../parts/clamp.ts";
import type { Progress } from "../progress.ts";
import { clearlyCheaper } from "./examiner.ts";
import type { LightTable } from "./light-table.ts";
import { type Pair, Pairing } from "./pairing.ts";
import type { Sight } from "./sight.ts";

/** Frames closer together than this are one place in the run. */
const apart = 24;
/** How far into the clip the pictures are that are looked for. */
const soughtAt = [0, 1 / 16, 1 / 2];
/** How many places are kept for the first picture, and for each later one that is looked for. */
const [placesForFirst, placesForLater] = [48, 6];
/** A place whose glance falls short of the best by more than this share is no rival. */
const outclassed = 0.15;
/** The first look takes in this many frames, and each later one this many times as many. */
const [firstLook, widening] = [8192, 8];
const framesBetweenReports = 256;

interface Peak {
  frame: number;
  glance: number;
}

/** The places in a run that look most like one picture. */
class Peaks {
  private readonly kept: Peak[] = [];
  private latest: Peak | undefined;
  /** The last frame that was as good as the latest peak, so that a picture that stands still is one place. */
  private levelUntil = 0;

  constructor(private readonly most: number) {}

  add(frame: number, glance: number): void {
    if (frame - this.levelUntil > apart) this.settle();
    if (!this.latest || glance > this.latest.glance) this.latest = { frame, glance };
    if (glance === this.latest.glance) this.levelUntil = frame;
  }

  frames(): number[] {
    this.settle();
    const best = this.kept[0]?.glance ?? 0;
    return this.kept.filter(({ glance }) => best - glance <= outclassed * Math.abs(best)).map(({ frame }) => frame);
  }

  private settle(): void {
    if (!this.latest) return;
    this.kept.push(this.latest);
    this.kept.sort((a, b) => b.glance - a.glance).splice(this.most);
    this.latest = undefined;
  }
}

/**
 * Goes through a run for the frames that a clip may start on.
 * Later pictures are looked for too, as the first may be spoilt, or of a screen that comes up many times.
 */
export class Search {
  private readonly sought: { sight: Sight; peaks: Peaks; framesIn: number }[];
  private readonly length: number;
  private frame = 0;

  constructor(private readonly table: LightTable) {
    const { run, times, first, end, clip } = table;
    this.length = Math.max(run.recording.frames, 1);
    const pictures = new Set(soughtAt.map((share) => first + Math.floor(share * (end - first))));
    this.sought = Array.from(pictures, (picture) => ({
      sight: table.lastingSight(picture),
      peaks: new Peaks(picture === first ? placesForFirst : placesForLater),
      framesIn: Math.round((times[picture] - times[first]) * framesPerSecond(clip.game)),
    }));
  }

  get finished(): boolean {
    return this.frame >= this.length;
  }

  /** Looks further than before. Gives the starts so far, likeliest first and earliest first among equals. */
  async widen(progress: Progress): Promise<Pair[]> {
    const { table, sought, length } = this;
    const { stride } = table.guide;
    const until = clamp(widening * this.frame, firstLook, length);
    for (; this.frame < until; this.frame += stride) {
      if (this.frame % framesBetweenReports < stride) await progress("searching", this.frame / length);
      const ink = table.run.ink(this.frame);
      for (const { sight, peaks } of sought) peaks.add(this.frame, sight.glance(ink));
    }

    const guesses = sought.flatMap(({ peaks, framesIn }) =>
      peaks.frames().map((frame) => Math.max(frame - framesIn, 0)),
    );
    const starts = new Map<number, Pair>();
    for (const guess of guesses.sort((a, b) => a - b)) {
      const { best } = new Pairing(table, table.first, 0).tryLikely(Math.max(guess - apart, 0), guess + apart);
      starts.set(best.frame, best);
    }
    return ranked([...starts.values()]);
  }
}

function ranked(starts: Pair[]): Pair[] {
  const least = Math.min(...starts.filter(({ likeness }) => likeness.fits).map(({ likeness }) => likeness.cost));
  const cost = ({ likeness }: Pair): number =>
    likeness.fits && !clearlyCheaper(least, likeness.cost) ? 0 : likeness.cost;
  return starts.sort((a, b) => +b.likeness.fits - +a.likeness.fits || cost(a) - cost(b) || a.frame - b.frame);
}
