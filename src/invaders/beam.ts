/** The two moments of a frame when things move: as the beam leaves the picture, and as it crosses the middle. */
export const Beam = { top: 0, mid: 1 } as const;

export type Beam = (typeof Beam)[keyof typeof Beam];

const middleX = 96;

/** The cycle at which the beam is at `middleX`: 38 lines of blanking and 96 of picture, at 128 cycles a line. */
export const midCycle = (38 + middleX) * 128;

/** A thing moves only in the half that the beam is not about to draw, so that it never tears. */
export function inWrongHalf(x: number, beam: Beam): boolean {
  return beam !== (x >= middleX ? Beam.top : Beam.mid);
}
