export interface Picture {
  /** From 0, in the order given. */
  readonly index: number;
  /** Seconds from the start of the file. */
  readonly time: number;
  readonly width: number;
  readonly height: number;
  /** One byte a pixel, row by row: the brightest of red, green and blue. The next picture may reuse the buffer. */
  readonly light: Uint8Array;
}

/** Seconds from the start of the file. `to` is not included. */
export interface TimeRange {
  readonly from?: number;
  readonly to?: number;
}

/** A cheap look at part of a clip. */
export interface Skim {
  /** Where to begin, from 0 (the first picture) to 1 (the last). */
  readonly start: number;
  /** One picture in this many is given. */
  readonly every: number;
}

export interface Footage {
  readonly width: number;
  readonly height: number;
  /** True when there is only one picture. */
  readonly still: boolean;
  /** False for PNGs, whose times are made up. */
  readonly timed: boolean;
  /** About how many pictures there are, for a progress bar. */
  readonly count: number | undefined;
  /** Each call starts again. Leaving the loop early stops the work. */
  pictures(skim?: Skim): AsyncIterable<Picture>;
}
