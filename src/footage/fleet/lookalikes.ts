import { cell, type Figure } from "./figures.ts";

export const cannonRow = 216;
const shieldRows = [192, 200];

/** Lit pixels that a passing bomb leaves close to an invader. */
const mostClutter = 4;
/** Rows that make a whole figure, not half of a burst. */
const wholeRows = 6;
/** A cannon stands on a wide base and a bit of shield is cut square. Most invaders end in a few feet or feelers. */
const mostInEnd = 6;
/** Shares of light in common, with its mirror image or with another figure. */
const [roughly, closely, exactly] = [0.78, 0.86, 0.97];

/** Tells an invader from the other things that can be as solid: a shot's burst, a bit of shield and the cannon. */
export function isInvader(figure: Figure, all: readonly Figure[]): boolean {
  const hasTwin = (least: number): boolean => all.some((other) => other !== figure && figure.overlap(other) >= least);
  const shapely = figure.rows >= wholeRows && figure.beside + figure.above <= mostClutter && figure.symmetry >= closely;
  if (figure.y === cannonRow) return shapely && (figure.widestEnd <= mostInEnd || hasTwin(exactly));
  if (shieldRows.includes(figure.y)) return shapely && (figure.widestEnd <= mostInEnd || figure.symmetry >= exactly);
  // A burst lies across two bands.
  const spills = figure.below > mostClutter && !shieldRows.includes(figure.y + cell.height);
  return spills ? hasTwin(closely) : shapely || hasTwin(roughly);
}
