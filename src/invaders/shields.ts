import { bandHeight, type Canvas } from "./canvas.ts";
import { spriteLayout } from "./sprites.ts";

const { width } = spriteLayout.shield;
const lefts = [32, 77, 122, 167];
const top = 192;

export const shieldColumns = lefts.length * width;

/** A player's picture of the four shields, kept while the other player has the screen. */
export class Shields {
  /** Column by column, the lower band first. */
  readonly bands = new Uint8Array(2 * shieldColumns);

  constructor(private readonly canvas: Canvas) {}

  mend(): void {
    const { columns } = this.canvas.sprites.shield[0];
    for (let column = 0; column < shieldColumns; column++) {
      this.store(column, columns[column % width] >> bandHeight, columns[column % width]);
    }
  }

  /** Keeps them as they are on screen, with any invader or bomb that is in the way. */
  remember(): void {
    const { screen } = this.canvas;
    const row = top / bandHeight;
    for (let column = 0; column < shieldColumns; column++) {
      this.store(column, screen.band(xOf(column), row + 1), screen.band(xOf(column), row));
    }
  }

  drawLowerBand(column: number): void {
    this.draw(column, this.bands[2 * column] << bandHeight);
  }

  drawUpperBand(column: number): void {
    this.draw(column, this.bands[2 * column + 1]);
  }

  private store(column: number, lower: number, upper: number): void {
    this.bands[2 * column] = lower;
    this.bands[2 * column + 1] = upper;
  }

  private draw(column: number, pixels: number): void {
    this.canvas.addColumn(this.canvas.sprites.shield[0], column % width, xOf(column), top, pixels);
  }
}

export function startsLaterShield(column: number): boolean {
  return column > 0 && column % width === 0;
}

function xOf(column: number): number {
  return lefts[Math.floor(column / width)] + (column % width);
}
