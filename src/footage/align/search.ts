import { framesPerSecond } from "../../machine/games.ts";
import type { Progress } from "../progress.ts";
import type { LightTable } from "./light-table.ts";
import { type Pair, Pairing } from "./pairing.ts";

/** Frames closer together than this are one place in the run. */
const apart = 24;
/** How many places are kept for the first picture, and for each later one that is looked for. */
const [placesForFirst, placesForLater] = [48, 6];
/** Costs this close, as a share and in pixels, do not tell two frames apart. */
const [tieShare, tiePixels] = [0.1, 2];
const framesBetweenReports = 4096;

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
    return this.kept.map((peak) => peak.frame);
  }

  private settle(): void {
    if (!this.latest) return;
    this.kept.push(this.latest);
    this.kept.sort((a, b) => b.glance - a.glance).splice(this.most);
    this.latest = undefined;
  }
}

/**
 * The frames that the clip may start on, likeliest first and earliest first among equals.
 * Later pictures are looked for too, as the first may be spoilt, or of a screen that comes up many times.
 */
export async function findStarts(table: LightTable, progress: Progress): Promise<Pair[]> {
  const { run, times, first, end, guide } = table;
  const pictures = new Set([first, first + ((end - first) >> 4), (first + end) >> 1]);
  const sought = Array.from(pictures, (picture) => ({
    sight: table.lastingSight(picture),
    peaks: new Peaks(picture === first ? placesForFirst : placesForLater),
    framesIn: Math.round((times[picture] - times[first]) * framesPerSecond(table.clip.game)),
  }));
  for (let frame = 0; frame < run.recording.frames; frame += guide.stride) {
    if (frame % framesBetweenReports < guide.stride) await progress("searching", frame / run.recording.frames);
    const ink = run.ink(frame);
    for (const { sight, peaks } of sought) peaks.add(frame, sight.glance(ink));
  }

  const guesses = sought.flatMap(({ peaks, framesIn }) => peaks.frames().map((frame) => Math.max(frame - framesIn, 0)));
  const starts = new Map<number, Pair>();
  for (const guess of guesses.sort((a, b) => a - b)) {
    const last = Math.min(guess + apart, run.recording.frames - 1);
    const { best } = new Pairing(table, first, 0).tryAll(guess - apart, last);
    starts.set(best.frame, best);
  }
  return ranked([...starts.values()]);
}

function ranked(starts: Pair[]): Pair[] {
  const least = Math.min(...starts.filter(({ likeness }) => likeness.fits).map(({ likeness }) => likeness.cost));
  const cost = ({ likeness }: Pair): number =>
    likeness.fits && likeness.cost <= least * (1 + tieShare) + tiePixels ? 0 : likeness.cost;
  return starts.sort((a, b) => +b.likeness.fits - +a.likeness.fits || cost(a) - cost(b) || a.frame - b.frame);
}
