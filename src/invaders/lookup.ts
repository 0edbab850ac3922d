import { cost } from "./costs/events.ts";
import { spacing } from "./formation.ts";

/** The original counts x from 32 left of the screen, and y upwards from 248, in single bytes. */
const xOffset = 32;
export const lowestY = 248;
/** A shot's tip is this far above the bottom of its cell. */
export const tipHeight = 6;
const firstNegativeByte = 128;

/**
 * Finds the fleet's column or row at a point by counting 16s from the origin, as the original does.
 * From a point left of or below the origin the count goes all the way round, and names a cell far outside the fleet.
 */
export class Lookup {
  index = 0;
  /** The x or y of that cell. */
  corner = 0;

  /** Returns its cost, as `row` does. */
  column(originX: number, x: number): number {
    const cycles = this.count((originX + xOffset) & 255, x + xOffset);
    this.corner -= xOffset;
    return cycles;
  }

  row(originY: number, y: number): number {
    const cycles = this.count((lowestY - originY) & 255, lowestY + tipHeight - y);
    this.corner = lowestY - this.corner;
    return cycles;
  }

  private count(from: number, to: number): number {
    let cycles: number = cost.lookup.base;
    let at = from;
    this.index = -1;
    if (at >= to) {
      cycles += cost.lookup.startsPast;
      do {
        at = (at + spacing) & 255;
        this.index++;
        cycles += cost.lookup.perWrapStep;
      } while (at >= firstNegativeByte);
    }
    for (; at < to; at += spacing) {
      this.index++;
      cycles += cost.lookup.perStep;
    }
    this.corner = (at - spacing) & 255;
    return cycles;
  }
}
