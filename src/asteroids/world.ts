/** World units, from the bottom left with y up. */
export const worldWidth = 8192;
export const worldHeight = 6144;

/** Where a new ship appears. */
export const centre = Object.freeze({ x: 4192, y: 3168 });

/** The size of the world in cells. */
export const columns = 32;
export const rows = 24;

const beamBottom = 128;

/** A coordinate is 256 times its cell, plus a fine part. */
export function cellOf(coordinate: number): number {
  return coordinate >> 8;
}

export function fineOf(coordinate: number): number {
  return coordinate & 255;
}

export function inCell(cell: number, fine: number): number {
  return (cell << 8) | fineOf(fine);
}

/** The column or row that a random byte picks. As a row, it can be beyond the last. */
export function pickCell(byte: number): number {
  return byte % columns;
}

/** Folds a row that is beyond the last back into the world. */
export function foldRow(cell: number): number {
  return cell < rows ? cell : cell - (columns - rows);
}

export function beamX(x: number): number {
  return x >> 3;
}

export function beamY(y: number): number {
  return beamBottom + (y >> 3);
}

/** Something with a place, and a velocity in whole units a frame. */
export class Body {
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;

  /** Moves on by one frame, and wraps round the edges. */
  drift(): void {
    this.x = (this.x + this.vx) & (worldWidth - 1);
    const y = this.y + this.vy;
    this.y = y < 0 ? y + worldHeight : y >= worldHeight ? y - worldHeight : y;
  }
}
