import type { Framebuffer } from "../hardware/framebuffer.ts";
import type { Rectangle } from "../hardware/monitor.ts";
import type { Cell } from "../hardware/sprite-rom.ts";
import type { Outline } from "./game.ts";

/** Finds where a cell meets what is on a screen: rectangles first, then pixels. */
export class Collider {
  constructor(private readonly screen: Framebuffer) {}

  /** The number of the screen's bands in which the cell, placed at (x, y), meets a lit pixel. */
  overlap(cell: Cell, x: number, y: number): number {
    const { screen } = this;
    const end = Math.min(cell.width, screen.width - x);
    let bands = 0;
    for (let column = Math.max(0, -x); column < end; column++) {
      bands += screen.bandsMet(cell.columns[column], x + column, y);
    }
    return bands;
  }
}

export function outlineOf(kind: Outline["kind"], { x, y, width, height }: Rectangle): Outline {
  const [right, bottom] = [x + width, y + height];
  return {
    kind,
    points: [
      [x, y],
      [right, y],
      [right, bottom],
      [x, bottom],
    ],
  };
}
