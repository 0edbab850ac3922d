import type { Framebuffer } from "../../hardware/framebuffer.ts";
import { spriteLayout } from "../../invaders/sprites.ts";

/** The top left corner of an invader's cell. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

export const cell = spriteLayout["invader-large"];
/** In any art, an invader leaves this many columns dark at each side of its cell, to rub out its old picture. */
const margin = 2;
/** It also lights each of its middle 8 columns. Blur may take one; a letter has at most 6. */
const leastRun = 7;
/** Pairs of lit neighbours. The smallest invaders have over 35, and an explosion, which is sparks, has under 15. */
const leastBonds = 22;
/** Rows with light in them. Blur may take an invader's feet or feelers. */
const leastRows = 6;
/** What a bomb or an afterglow can put in the margins. A shield's side is 16. */
const mostInMargins = 11;
/** What a passing bomb leaves close to an invader, and the lit pixels in its top or bottom row. */
const [mostClutter, widestEnd] = [4, 6];
const leastSymmetry = 0.85;
/** An invader that a bomb is falling through still has this much in common with another of its kind. */
const twinsOverlap = 0.78;
const [topRow, topTwoRows, lowestRow, lowestTwoRows] = [0x01, 0x03, 0x80, 0xc0];

const bitCounts = new Uint8Array(256).map((_, bits) => [...bits.toString(2)].filter((bit) => bit === "1").length);

export function litIn(screen: Framebuffer, left: number, right: number, y: number, rows = 0xff): number {
  let lit = 0;
  for (let x = left; x < right; x++) lit += bitCounts[screen.band(x, y >> 3) & rows];
  return lit;
}

/** The share of their light that two figures have in common. `way` is -1 to take the second's mirror image. */
function overlap(screen: Framebuffer, a: Spot, b: Spot, way: number): number {
  let best = 0;
  // Either place may be a pixel out, and a figure of odd width has its middle half a pixel to the right.
  for (let shift = -1; shift <= 1; shift++) {
    const first = b.x + shift + (way < 0 ? cell.width - 1 : 0);
    let [shared, lit] = [0, 0];
    for (let column = margin; column < cell.width - margin; column++) {
      const one = screen.band(a.x + column, a.y >> 3);
      const other = screen.band(first + way * column, b.y >> 3);
      shared += bitCounts[one & other];
      lit += bitCounts[one] + bitCounts[other];
    }
    best = Math.max(best, (2 * shared) / lit);
  }
  return best;
}

export function areTwins(screen: Framebuffer, a: Spot, b: Spot): boolean {
  return a !== b && overlap(screen, a, b, 1) >= twinsOverlap;
}

/** A shot's burst lies across two bands. */
export function reachesBelow(screen: Framebuffer, { x, y }: Spot): boolean {
  return litIn(screen, x + margin, x + cell.width - margin, y + cell.height, topTwoRows) > mostClutter;
}

/** How badly the cell at this place frames an invader: 0 at best, and Infinity if it holds none. */
function misfit(screen: Framebuffer, x: number, y: number): number {
  let [bonds, rows, lit, moment, before] = [0, 0, 0, 0, 0];
  for (let column = margin; column < cell.width - margin; column++) {
    const band = screen.band(x + column, y >> 3);
    bonds += bitCounts[band & before] + bitCounts[band & (band >> 1)];
    rows |= band;
    lit += bitCounts[band];
    moment += bitCounts[band] * (column + 0.5);
    before = band;
  }
  const inMargins = litIn(screen, x, x + margin, y) + litIn(screen, x + cell.width - margin, x + cell.width, y);
  if (bonds < leastBonds || bitCounts[rows] < leastRows || inMargins > mostInMargins) return Infinity;
  // Figures of even width have their middle at 8, and those of odd width at 8.5.
  const middle = cell.width / 2 + 0.25;
  return Math.abs(moment / lit - middle) + inMargins / mostInMargins;
}

/** A cannon, a burst or a bit of shield may be as solid as an invader, but is ragged, square-cut or joined to more. */
export function standsClear(screen: Framebuffer, spot: Spot): boolean {
  const { x, y } = spot;
  const [left, right] = [x + margin, x + cell.width - margin];
  const beside = litIn(screen, x, left, y) + litIn(screen, right, right + margin, y);
  const above = litIn(screen, left, right, y - cell.height, lowestTwoRows);
  const ends = Math.max(litIn(screen, left, right, y, topRow), litIn(screen, left, right, y, lowestRow));
  return beside + above <= mostClutter && ends <= widestEnd && overlap(screen, spot, spot, -1) >= leastSymmetry;
}

/** The solid, invader-sized things in one band of the screen, from the left. */
export function figuresInBand(screen: Framebuffer, y: number): Spot[] {
  const places: { x: number; misfit: number }[] = [];
  for (let column = 0, run = 0; column < screen.width; column++) {
    run = screen.band(column, y >> 3) === 0 ? 0 : run + 1;
    if (run < leastRun) continue;
    // The run so far ends in the last but one of the middle columns.
    const x = column - (cell.width / 2 + 2);
    const place = { x, misfit: misfit(screen, x, y) };
    if (place.misfit === Infinity) continue;
    const rival = places.at(-1);
    if (!rival || x - rival.x >= cell.width - 2 * margin) places.push(place);
    else if (place.misfit < rival.misfit) places[places.length - 1] = place;
  }
  return places.map(({ x }) => ({ x, y }));
}
