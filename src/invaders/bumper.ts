import type { Framebuffer } from "../hardware/framebuffer.ts";
import type { Rectangle } from "../hardware/monitor.ts";
import { bandHeight } from "./canvas.ts";

const lowestRow = 216 / bandHeight;
const highestRow = 40 / bandHeight;

export const bumperX = { left: 9, right: 213 } as const;

/** A column of the screen that turns the fleet when anything at all is lit in it. It is felt from the bottom up. */
export class Bumper {
  private row = lowestRow;

  constructor(
    private readonly screen: Framebuffer,
    private readonly x: number,
  ) {}

  get area(): Rectangle {
    return { x: this.x, y: highestRow * bandHeight, width: 1, height: (lowestRow - highestRow + 1) * bandHeight };
  }

  /** Once `feel` has returned 0: whether it stopped at a lit band. */
  get touched(): boolean {
    return this.row >= highestRow;
  }

  startFeeling(): void {
    this.row = lowestRow;
  }

  /** Goes on past dark bands, `most` at the most, and returns how many it passed. */
  feel(most: number): number {
    const { bands, bandsPerColumn } = this.screen;
    const column = this.x * bandsPerColumn;
    const from = this.row;
    const end = Math.max(from - most, highestRow - 1);
    let row = from;
    while (row > end && bands[column + row] === 0) row--;
    this.row = row;
    return from - row;
  }
}
