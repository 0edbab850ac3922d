import { framesPerSecond } from "../../machine/games.ts";
import type { Progress } from "../progress.ts";
import { clearlyCheaper } from "./examiner.ts";
import { Follower } from "./follower.ts";
import type { LightTable } from "./light-table.ts";
import { type Pair, Pairing } from "./pairing.ts";
import { Search } from "./search.ts";
import { frameAt, type Line } from "./tempo.ts";

/** A clip lined up with a run, as well as it can be. Its lists begin at the table's first picture. */
export interface Alignment {
  /** Our frame for each picture. */
  readonly frames: readonly number[];
  /** Whether each picture has that frame's layout. */
  readonly fits: readonly boolean[];
  /** The picture from which the clip first stopped fitting for more than a moment. */
  readonly lostAt: number | undefined;
  /** 1 is true speed. */
  readonly speed: number | undefined;
}

/** Once this many pictures have been followed from starts that came to nothing, no more starts are tried. */
const patience = 4000;
/** A clip with fewer changes than this could be of a later frame that differs only in a detail. */
const pinsBeyondDoubt = 60;

async function follow(table: LightTable, follower: Follower, untilLost: boolean, progress: Progress): Promise<void> {
  while (!follower.finished && !(untilLost && follower.lostAt !== undefined)) {
    await progress("aligning", follower.next / table.end);
    follower.step();
  }
}

/** Fitting for longer is best, then fitting more closely, then needing no cut or pause to explain it. */
function better(a: Follower, b: Follower): boolean {
  if (a.fitted !== b.fitted || a.fitted === 0) return a.fitted > b.fitted;
  const [costA, costB] = [a.cost / a.fitted, b.cost / b.fitted];
  if (clearlyCheaper(costA, costB) || clearlyCheaper(costB, costA)) return costA < costB;
  return a.tempo.unbroken && !b.tempo.unbroken;
}

function flawless({ lostAt, fits, tempo }: Follower): boolean {
  return lostAt === undefined && fits[0] && tempo.unbroken;
}

/** Follows the clip from each start, and keeps the best. */
async function bestFollower(table: LightTable, starts: readonly Pair[], progress: Progress): Promise<Follower> {
  const followers = starts.map(({ frame }) => new Follower(table, frame));
  let best = followers[0];
  let wasted = 0;
  for (const follower of followers) {
    await follow(table, follower, true, progress);
    if (better(follower, best)) best = follower;
    if (follower !== best) wasted += follower.frames.length;
    if (flawless(best) || wasted > patience) break;
  }
  return best;
}

/** Searches the whole run, unless the clip turns up early in a place that nothing later could better. */
async function findFollower(table: LightTable, progress: Progress): Promise<Follower> {
  const search = new Search(table);
  for (;;) {
    const starts = await search.widen(progress);
    if (search.finished) return bestFollower(table, starts, progress);
    const { fits, sightings } = starts[0].likeness;
    if (!fits || sightings.some(({ wrong }) => wrong >= table.guide.slight / 2)) continue;
    const follower = await bestFollower(table, starts.slice(0, 1), progress);
    if (flawless(follower) && follower.tempo.pins >= pinsBeyondDoubt) return follower;
  }
}

/** Black pictures tell no time, so the first that shows anything is looked for as far on as they could have lasted. */
function givenStart(table: LightTable, firstFrame: number): number {
  const { times, first, clip } = table;
  const black = Math.round((times[first] - times[0]) * framesPerSecond(clip.game));
  return new Pairing(table, first, firstFrame + black).tryAll(firstFrame, firstFrame + 2 * black).best.frame;
}

/**
 * Pictures of a screen that stands still or blinks could be any of many frames. The timing of what follows tells which.
 * Mends the frames of such an opening.
 */
function timeOpening(table: LightTable, frames: number[], line: Line): void {
  for (let at = 0, picture = table.first; table.times[picture] < line.time; at++, picture++) {
    const expected = frameAt(line, table.times[picture]);
    const due = Math.max(Math.round(expected), 0);
    const pairing = new Pairing(table, picture, expected);
    const { cost } = pairing.try(frames[at]).likeness;
    frames[at] = pairing.tryAll(due - 1, due + 1).leastBy(({ likeness }) => Math.abs(likeness.cost - cost)).frame;
  }
}

/** Finds our frame for each picture. `firstFrame` is the one for the clip's very first, if the user knows it. */
export async function align(table: LightTable, progress: Progress, firstFrame?: number): Promise<Alignment> {
  const follower =
    firstFrame === undefined ? await findFollower(table, progress) : new Follower(table, givenStart(table, firstFrame));
  await follow(table, follower, false, progress);
  const { frames, fits, lostAt, tempo } = follower;
  const line = tempo.overall(lostAt === undefined ? Infinity : table.times[lostAt]);
  if (line && firstFrame === undefined) timeOpening(table, frames, line);
  return { frames, fits, lostAt, speed: line && line.rate / framesPerSecond(table.clip.game) };
}
