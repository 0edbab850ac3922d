/** The prices of the small jobs that all sequences share. A pair is [player 1 up, player 2 up]. */

export const pen = {
  paint: 18,
  blank: 15,
  glyph: 115,
  moreLetters: { yes: 35, no: 10 },
  printed: { after: 30 },
  typed: { after: 17 },
  keystroke: { before: 13, lap: 28, after: 48 },
  tens: 79,
  units: { before: 51, after: 20 },
  upperPair: 22,
  lowerPair: 5,
} as const;

export const penLaps = {
  paint: { column: 75, lastColumn: 67 },
  blank: { column: 63, lastColumn: 62 },
} as const;

export const wait = {
  set: 34,
  setAfterBombShow: 27,
  countDown: { before: 13, lap: 27, after: 37 },
} as const;

export const wipe = {
  playfield: { before: 10, after: 10 },
  screen: 27,
} as const;

export const wipeLaps = {
  playfield: { band: 66, column: 20 },
  screen: { band: 37, column: 0 },
} as const;

export const panel = {
  heading: 64,
  score: 95,
  creditLabel: 54,
  credits: 43,
  hasReserve: { yes: 0, no: 108 },
  rack: 162,
  cannonCount: 64,
  morePlaces: { yes: 0, no: 0 },
  placeFilled: { yes: 39, no: 24 },
  icon: { after: 20 },
  gap: { after: 22 },
} as const;

export const shields = {
  start: 142,
  lowerBand: { after: 46 },
  upperBand: { after: 123 },
  moreColumns: { yes: 0, no: 10 },
  nextShield: { yes: 157, no: 0 },
} as const;

export const soundSwitch = {
  set: { before: 17, after: 33 },
} as const;

/**
 * A takeover waits until the processor has finished its instruction. In the four loops where the foreground
 * spends most of its time, these are the cycles of a lap at which one ends. Elsewhere the wait is taken as 4.
 */
export const pausePoints = {
  wait: [13, 17, 27],
  keystroke: [13, 18, 28],
  darkBand: [7, 11, 21, 26, 31, 41],
  deadSlot: [7, 11, 21, 26, 31, 41],
  liveSlot: [7, 11, 21, 26, 31, 36, 46],
} as const;

export const usualTakeoverDelay = 4;

/** The length of a lap is its last pause point. */
export function lapOf(points: readonly number[]): number {
  return points[points.length - 1];
}

/** The cycles to the next pause point of a lap that has this many to go. */
export function delayIn(points: readonly number[], cyclesToGo: number): number {
  const elapsed = lapOf(points) - cyclesToGo;
  return (points.find((point) => point >= elapsed) as number) - elapsed;
}

export function pausesOf(points: readonly number[]): (cyclesToGo: number) => number {
  return (cyclesToGo) => delayIn(points, cyclesToGo);
}
