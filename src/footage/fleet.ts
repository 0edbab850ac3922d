import type { Framebuffer } from "../hardware/framebuffer.ts";
import type { Rectangle } from "../hardware/monitor.ts";
import { columns, rows, slots, spacing, start } from "../invaders/formation.ts";
import { cell, type Figure, figuresInBand, litIn, type Spot } from "./fleet/figures.ts";
import { cannonRow, isInvader } from "./fleet/lookalikes.ts";

export type { Spot } from "./fleet/figures.ts";

export interface FleetReading {
  /** Those in view. An exploding invader is not alive, and the score table's legend is no fleet. */
  readonly alive: number;
  /** How many are in each row that has any, from the top. */
  readonly byRow: readonly number[];
  /** The left edge of the leftmost invader's cell, and the top of the lowest one's. */
  readonly position: Spot | null;
  /** False if there could be more invaders beyond the edge of the footage. */
  readonly whole: boolean;
  /** Band by band from the top, and from the left in each. */
  readonly invaders: readonly Spot[];
}

const fleetSpan = { x: spacing * (columns - 1), y: spacing * (rows - 1) };
/** Where a fleet's light can be: between the bumpers, from the first wave's top row down to the cannon's row. */
const field = { left: 8, right: 216, top: start.y - fleetSpan.y, bottom: cannonRow };
/** Part of the fleet is a step of 2 ahead of the rest, and each place may be read 1 out. */
const leeway = 3;

/** The score table is the one screen that shows invaders standing still. Its heading tells it. */
function showsScoreTable(screen: Framebuffer): boolean {
  const heading = { x: 32, y: 120, letters: 21, pitch: 8 };
  let letters = 0;
  for (let place = 0, x = heading.x; place < heading.letters; place++, x += heading.pitch) {
    // A glyph is in columns 1 to 5 of its cell. No invader leaves a gap in every 8 columns.
    const spaced = litIn(screen, x - 1, x, heading.y) + litIn(screen, x + 7, x + 8, heading.y) === 0;
    if (spaced && litIn(screen, x + 1, x + 6, heading.y) >= heading.pitch) letters++;
  }
  return letters > heading.letters / 2;
}

function likelyInvaders(screen: Framebuffer): Spot[] {
  const figures: Figure[] = [];
  for (let y = field.top; y <= field.bottom; y += cell.height) figures.push(...figuresInBand(screen, y));
  return figures.filter((figure) => isInvader(figure, figures)).map(({ x, y }) => ({ x, y }));
}

/** Whether a figure could be in a fleet whose highest invader is `leader`. */
function follows(leader: Spot, { x, y }: Spot): boolean {
  const [across, down] = [Math.abs(x - leader.x), y - leader.y];
  const offColumn = Math.abs(across - spacing * Math.round(across / spacing));
  // The top row is the last to drop.
  return offColumn <= leeway && across <= fleetSpan.x + leeway && down >= 0 && down <= fleetSpan.y + cell.height;
}

/** Leaves out the bursts and bits of shield that look like invaders but do not stand with the rest. */
function largestFormation(figures: readonly Spot[]): Spot[] {
  let best: Spot[] = [];
  for (const leader of figures) {
    const followers = figures.filter((figure) => follows(leader, figure));
    if (followers.length > best.length) best = followers;
    if (best.length === figures.length) break;
  }
  return best;
}

/** In a descent the fleet drops one by one from the bottom left, so one row may lie in two bands, its left part lower. */
function countByRow(invaders: readonly Spot[]): number[] {
  const counts: number[] = [];
  let top = -Infinity;
  for (const { y } of invaders) {
    if (y - top >= spacing) [top, counts[counts.length]] = [y, 0];
    counts[counts.length - 1]++;
  }
  return counts;
}

/** Whether every place where another of this fleet could stand is in view. */
function allInView(invaders: readonly Spot[], visible: Rectangle): boolean {
  const [xs, ys] = [invaders.map(({ x }) => x), invaders.map(({ y }) => y)];
  const reach = (places: number[], span: number, size: number, low: number, high: number): number[] =>
    places.length === 0
      ? [low, high]
      : [Math.max(Math.max(...places) - span, low), Math.min(Math.min(...places) + span + size, high)];
  const [left, right] = reach(xs, fleetSpan.x, cell.width, field.left, field.right);
  const [top, bottom] = reach(ys, fleetSpan.y, cell.height, field.top, field.bottom);
  const holds = (from: number, length: number, first: number, last: number): boolean =>
    from <= first + leeway && from + length >= last - leeway;
  return holds(visible.x, visible.width, left, right) && holds(visible.y, visible.height, top, bottom);
}

/** Finds the invaders on a screen by their size, their solidity and their ranks, so that any art will do. */
export function readFleet(
  screen: Framebuffer,
  visible: Rectangle = { x: 0, y: 0, width: screen.width, height: screen.height },
): FleetReading {
  const scoreTable = showsScoreTable(screen);
  const invaders = scoreTable ? [] : largestFormation(likelyInvaders(screen));
  const lowest = invaders.at(-1);
  return {
    alive: invaders.length,
    byRow: countByRow(invaders),
    position: lowest ? { x: Math.min(...invaders.map(({ x }) => x)), y: lowest.y } : null,
    whole: invaders.length === slots || scoreTable || allInView(invaders, visible),
    invaders,
  };
}
