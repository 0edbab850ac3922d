import { framesPerSecond } from "../../machine/games.ts";
import type { Progress } from "../progress.ts";
import { Follower } from "./follower.ts";
import type { LightTable } from "./light-table.ts";
import { Pairing } from "./pairing.ts";
import { findStarts } from "./search.ts";
import { lineThrough, overallRate } from "./tempo.ts";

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
/** The opening of a clip is timed by this many pins. */
const openingPins = 60;

async function follow(table: LightTable, follower: Follower, untilLost: boolean, progress: Progress): Promise<void> {
  while (!follower.finished && !(untilLost && follower.lostAt !== undefined)) {
    await progress("aligning", follower.next / table.end);
    follower.step();
  }
}

/** Follows the clip from each likely start, and keeps the one that it fits for longest. */
async function bestFollower(table: LightTable, progress: Progress): Promise<Follower> {
  const worth = ({ fits, leaps }: Follower): number => fits.filter(Boolean).length - leaps / fits.length;
  let best: Follower | undefined;
  let wasted = 0;
  for (const { frame } of await findStarts(table, progress)) {
    const follower = new Follower(table, frame);
    await follow(table, follower, true, progress);
    if (!best || worth(follower) > worth(best)) best = follower;
    if (follower !== best) wasted += follower.frames.length;
    if ((best.lostAt === undefined && best.leaps === 0 && best.fits[0]) || wasted > patience) break;
  }
  return best as Follower;
}

/**
 * Pictures of a screen that stands still or blinks could be any of many frames. The timing of what follows tells which.
 * Mends the frames of such an opening.
 */
function timeOpening(table: LightTable, { frames, pins }: Follower, rate: number): void {
  const line = lineThrough(pins.slice(0, openingPins), rate);
  for (let i = 0, picture = table.first; table.times[picture] < pins[0].time; i++, picture++) {
    const expected = line.frame + (table.times[picture] - line.time) * line.rate;
    const due = Math.max(Math.round(expected), 0);
    const pairing = new Pairing(table, picture, expected);
    const { cost } = pairing.try(frames[i]).likeness;
    const timely = pairing.tryAll(due - 1, due + 1).leastBy(({ likeness }) => Math.abs(likeness.cost - cost));
    frames[i] = timely.frame;
  }
}

/** Finds our frame for each picture. `firstFrame` is the one for the clip's very first, if the user knows it. */
export async function align(table: LightTable, progress: Progress, firstFrame?: number): Promise<Alignment> {
  const trueRate = framesPerSecond(table.clip.game);
  const follower =
    firstFrame === undefined ? await bestFollower(table, progress) : new Follower(table, givenStart(table, firstFrame));
  await follow(table, follower, false, progress);
  const rate = overallRate(follower.pins);
  if (rate !== undefined && firstFrame === undefined) timeOpening(table, follower, rate);
  const { frames, fits, lostAt } = follower;
  return { frames, fits, lostAt, speed: rate !== undefined && table.clip.timed ? rate / trueRate : undefined };
}

/** Black pictures tell no time, so the first that shows anything is looked for as far on as they could have lasted. */
function givenStart(table: LightTable, firstFrame: number): number {
  const { times, first, clip } = table;
  const black = Math.round((times[first] - times[0]) * framesPerSecond(clip.game));
  return new Pairing(table, first, firstFrame + black).tryAll(firstFrame, firstFrame + 2 * black).best.frame;
}
