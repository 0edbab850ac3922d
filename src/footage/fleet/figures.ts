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
/** The rows of the body that heavy blur leaves. */
const leastRows = 4;
/** What a bomb or an afterglow can put in the margins. A shield's side is 16. */
const mostInMargins = 11;
/** Figures of even width have their middle at 8, and those of odd width at 8.5. */
const middle = cell.width / 2 + 0.25;
const [topRow, topTwoRows, lowestRow, lowestTwoRows] = [0x01, 0x03, 0x80, 0xc0];

const bitCounts = new Uint8Array(256).map((_, bits) => [...bits.toString(2)].filter((bit) => bit === "1").length);

/** Lit pixels in some columns of the band at `y`, counting only these of its rows. */
export function litIn(screen: Framebuffer, left: number, right: number, y: number, rows = 0xff): number {
  let lit = 0;
  for (let x = left; x < right; x++) lit += bitCounts[screen.band(x, y >> 3) & rows];
  return lit;
}

/** Whatever is in a cell of the screen, and the measures that tell whether it is an invader. */
export class Figure implements Spot {
  /** Rows with light in them. */
  readonly rows: number;
  /** Lit pixels in the margins. */
  readonly beside: number;
  /** How badly the cell frames it: 0 at best, and Infinity if it is too slight or too wide for an invader. */
  readonly misfit: number;

  constructor(
    private readonly screen: Framebuffer,
    readonly x: number,
    readonly y: number,
  ) {
    let [bonds, rows, lit, moment, before] = [0, 0, 0, 0, 0];
    for (let column = margin; column < cell.width - margin; column++) {
      const band = this.column(column);
      bonds += bitCounts[band & before] + bitCounts[band & (band >> 1)];
      rows |= band;
      lit += bitCounts[band];
      moment += bitCounts[band] * (column + 0.5);
      before = band;
    }
    this.rows = bitCounts[rows];
    this.beside = litIn(screen, x, x + cell.width, y) - lit;
    const solid = bonds >= leastBonds && this.rows >= leastRows && this.beside <= mostInMargins;
    this.misfit = solid ? Math.abs(moment / lit - middle) + this.beside / mostInMargins : Infinity;
  }

  /** Lit pixels just above it. */
  get above(): number {
    return this.litAcross(this.y - cell.height, lowestTwoRows);
  }

  get below(): number {
    return this.litAcross(this.y + cell.height, topTwoRows);
  }

  /** Lit pixels in its top or its lowest row, whichever has more. */
  get widestEnd(): number {
    return Math.max(this.litAcross(this.y, topRow), this.litAcross(this.y, lowestRow));
  }

  get symmetry(): number {
    return this.overlap(this, -1);
  }

  /** The share of their light that two figures have in common. `way` is -1 to take the other's mirror image. */
  overlap(other: Figure, way = 1): number {
    let best = 0;
    // Either place may be a pixel out, and a figure of odd width has its middle half a pixel to the right.
    for (let shift = -1; shift <= 1; shift++) {
      const first = shift + (way < 0 ? cell.width - 1 : 0);
      let [shared, lit] = [0, 0];
      for (let column = margin; column < cell.width - margin; column++) {
        const mine = this.column(column);
        const theirs = other.column(first + way * column);
        shared += bitCounts[mine & theirs];
        lit += bitCounts[mine] + bitCounts[theirs];
      }
      best = Math.max(best, (2 * shared) / lit);
    }
    return best;
  }

  private column(column: number): number {
    return this.screen.band(this.x + column, this.y >> 3);
  }

  private litAcross(y: number, rows: number): number {
    return litIn(this.screen, this.x + margin, this.x + cell.width - margin, y, rows);
  }
}

/** The solid, invader-sized things in one band of the screen, from the left. */
export function figuresInBand(screen: Framebuffer, y: number): Figure[] {
  const figures: Figure[] = [];
  for (let column = 0, run = 0; column < screen.width; column++) {
    run = screen.band(column, y >> 3) === 0 ? 0 : run + 1;
    if (run < leastRun) continue;
    // The run so far is taken to end in the last but one of the middle columns.
    const figure = new Figure(screen, column - (cell.width / 2 + 2), y);
    if (figure.misfit === Infinity) continue;
    const rival = figures.at(-1);
    if (!rival || figure.x - rival.x >= cell.width - 2 * margin) figures.push(figure);
    else if (figure.misfit < rival.misfit) figures[figures.length - 1] = figure;
  }
  return figures;
}
