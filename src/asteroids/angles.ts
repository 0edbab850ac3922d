/** Angles run anticlockwise from 0, which points right. */
export const fullTurn = 256;
export const halfTurn = 128;
export const quarterTurn = 64;

export function radians(angle: number): number {
  return (2 * Math.PI * angle) / fullTurn;
}

const sines = Int8Array.from({ length: fullTurn }, (_, angle) => Math.round(127 * Math.sin(radians(angle))));

/** The arctangents of 0/16 to 15/16 as the arcade has them: entries 1 and 3 are one too low. */
const arctangents = [0, 2, 5, 7, 10, 12, 15, 17, 19, 21, 23, 25, 26, 28, 29, 31];

export function wrapAngle(angle: number): number {
  return angle & (fullTurn - 1);
}

/** From -127 to 127. */
export function sin(angle: number): number {
  return sines[wrapAngle(angle)];
}

export function cos(angle: number): number {
  return sin(angle + quarterTurn);
}

/** The angle from the origin to a point. It may be negative. */
export function direction(x: number, y: number): number {
  if (y < 0) return -direction(x, -y);
  if (x < 0) return halfTurn - direction(-x, y);
  if (x === y) return quarterTurn / 2;
  const slope = Math.floor((arctangents.length * Math.min(x, y)) / Math.max(x, y));
  return y < x ? arctangents[slope] : quarterTurn - arctangents[slope];
}
