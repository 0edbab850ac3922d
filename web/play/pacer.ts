/** A display this close to a whole multiple or fraction of the game's rate sets the pace. */
const lockWithin = 0.01;
/** After a stall, the game makes up no more frames than this. */
const mostCatchUp = 5;
/** How many refreshes the display's rate is measured over. */
const remembered = 240;
/** Timestamps may be out by this many milliseconds without a refresh having been missed. */
const jitter = 6;

/** Decides how many game frames to run at each refresh of the display. */
export class Pacer {
  private readonly gaps: number[] = [];
  private last: number | undefined;
  /** Milliseconds that have passed, less those that the refreshes counted so far stand for. */
  private lag = 0;
  /** Game frames due. It starts away from a whole number, where rounding could tip it either way. */
  private owed = 0.6;

  /** `now` is the refresh's timestamp in milliseconds. */
  framesDue(now: number, framesPerSecond: number): number {
    const gap = Math.min(now - (this.last ?? now), (mostCatchUp * 1000) / framesPerSecond);
    this.last = now;
    if (gap <= 0) return 0;
    if (this.gaps.push(gap) > remembered) this.gaps.shift();

    // Counting refreshes, and not adding up timestamps, keeps their jitter out of the game.
    const interval = this.refreshInterval();
    this.lag += gap - interval;
    const missed = Math.abs(this.lag) > Math.max(0.75 * interval, jitter) ? Math.round(this.lag / interval) : 0;
    this.lag -= missed * interval;
    this.owed += (1 + missed) * locked((interval * framesPerSecond) / 1000);

    const due = Math.max(0, Math.floor(this.owed));
    this.owed -= due;
    return Math.min(due, mostCatchUp);
  }

  /** The mean of the recent gaps in which no refresh was missed. */
  private refreshInterval(): number {
    const typical = Float64Array.from(this.gaps).sort()[this.gaps.length >> 1];
    const ordinary = this.gaps.filter((gap) => Math.abs(gap - typical) < Math.max(typical / 2, jitter));
    return ordinary.reduce((sum, gap) => sum + gap) / ordinary.length;
  }
}

function locked(framesPerRefresh: number): number {
  const even = framesPerRefresh >= 1 ? Math.round(framesPerRefresh) : 1 / Math.round(1 / framesPerRefresh);
  return Math.abs(even / framesPerRefresh - 1) <= lockWithin ? even : framesPerRefresh;
}
