import { along, clamp, type Fit } from "../geometry.ts";
import type { Plate } from "./plate.ts";

const mostEdges = 96;
/** A cell with less of the picture in it than this, in pixels, is out of view. */
const leastArea = 0.01;

const xs = new Float64Array(mostEdges);
const corners = new Float64Array(mostEdges);
const cells = new Float64Array(mostEdges * mostEdges);

/**
 * The mean light, row by row, between these edges on the screen. A cell that is off the picture gets NaN.
 * The search spends most of its time here, so every call reuses one array.
 */
export function lightInCells(
  plate: Plate,
  fit: Fit,
  columns: readonly number[],
  rows: readonly number[],
): Float64Array {
  let top = clamp(along(fit.y, rows[0]), 0, plate.height);
  for (let edge = 0; edge < columns.length; edge++) {
    xs[edge] = clamp(along(fit.x, columns[edge]), 0, plate.width);
    corners[edge] = plate.upTo(xs[edge], top);
  }
  for (let row = 1, cell = 0; row < rows.length; row++) {
    const bottom = clamp(along(fit.y, rows[row]), 0, plate.height);
    for (let edge = 0, before = 0; edge < columns.length; edge++) {
      const corner = plate.upTo(xs[edge], bottom);
      const strip = corner - corners[edge];
      if (edge > 0) {
        const area = (xs[edge] - xs[edge - 1]) * (bottom - top);
        cells[cell++] = area > leastArea ? (strip - before) / area : NaN;
      }
      corners[edge] = corner;
      before = strip;
    }
    top = bottom;
  }
  return cells;
}
