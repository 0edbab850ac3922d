import type { Framebuffer } from "./framebuffer.ts";
import type { Cell } from "./sprite-rom.ts";

export type Stroke = "put" | "add" | "cut" | "clear";

/** Hears of each column just before it is drawn. A "clear" has no cell. `overlapped`: an "add" meets lit pixels. */
export type DrawingWatcher = (
  stroke: Stroke,
  cell: Cell | undefined,
  column: number,
  x: number,
  y: number,
  overlapped: boolean,
) => void;

/**
 * Draws cells from the sprite ROM into the framebuffer, where they stay until something draws over them.
 * `put` and `clear` replace whole bands, so their y is a multiple of 8. `add` and `cut` work at any y.
 */
export class Blitter {
  #watcher: DrawingWatcher | undefined;

  constructor(readonly screen: Framebuffer) {}

  watch(watcher: DrawingWatcher | undefined): void {
    this.#watcher = watcher;
  }

  /** Replaces an 8-high cell's whole area, dark pixels included. */
  put(cell: Cell, x: number, y: number): void {
    if (this.#watcher) for (let i = 0; i < cell.width; i++) this.#watcher("put", cell, i, x + i, y, false);
    this.screen.setBands(x, y >> 3, cell.width, cell.columns);
  }

  putColumn(cell: Cell, column: number, x: number, y: number): void {
    this.#watcher?.("put", cell, column, x, y, false);
    this.screen.setBand(x, y >> 3, cell.columns[column]);
  }

  /** Darkens an area 8 high. */
  clear(x: number, y: number, width: number): void {
    if (this.#watcher) for (let i = 0; i < width; i++) this.#watcher("clear", undefined, 0, x + i, y, false);
    this.screen.setBands(x, y >> 3, width);
  }

  clearColumn(x: number, y: number, leaveLit = 0): void {
    this.#watcher?.("clear", undefined, 0, x, y, false);
    this.screen.setBand(x, y >> 3, leaveLit);
  }

  /** Lights the cell's lit pixels. */
  add(cell: Cell, x: number, y: number): void {
    for (let column = 0; column < cell.width; column++) this.addColumn(cell, column, x + column, y);
  }

  /** `pixels` stands in for the column when only a part of it, or a worn copy, is drawn. */
  addColumn(cell: Cell, column: number, x: number, y: number, pixels = cell.columns[column]): void {
    const { screen } = this;
    this.#watcher?.("add", cell, column, x, y, screen.bandsMet(pixels, x, y) > 0);
    for (let row = y >> 3, bits = pixels << (y & 7); bits !== 0; row++, bits >>= 8) {
      screen.setBand(x, row, screen.band(x, row) | bits);
    }
  }

  /** Darkens the cell's lit pixels, whoever lit them. */
  cut(cell: Cell, x: number, y: number): void {
    const { screen } = this;
    for (let column = 0; column < cell.width; column++) {
      this.#watcher?.("cut", cell, column, x + column, y, false);
      for (let row = y >> 3, bits = cell.columns[column] << (y & 7); bits !== 0; row++, bits >>= 8) {
        screen.setBand(x + column, row, screen.band(x + column, row) & ~bits);
      }
    }
  }
}
