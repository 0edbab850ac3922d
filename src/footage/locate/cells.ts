import { clamp } from "../../parts/clamp.ts";
import { along, type Fit } from "../geometry.ts";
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

/** Differences of about this many levels of light are not evidence of anything. */
const faintest = 0.7;

/**
 * Between the light in some rows of cells and the light expected there, leaving out the cells that are not in view.
 * An even slope from left to right is taken out of both, since a backdrop can add one.
 */
export function correlation(
  lights: Float64Array,
  expected: Float64Array,
  columns: readonly number[],
  firstRow: number,
  endRow: number,
): number {
  const across = columns.length - 1;
  // The sums of the light seen (s), the light wanted (w), the place (x) and their products.
  let n = 0,
    s = 0,
    w = 0,
    x = 0,
    ss = 0,
    ww = 0,
    xx = 0,
    sw = 0,
    sx = 0,
    wx = 0;
  for (let column = 0; column < across; column++) {
    const place = columns[column] + columns[column + 1];
    for (let cell = firstRow * across + column; cell < endRow * across; cell += across) {
      const seen = lights[cell];
      if (Number.isNaN(seen)) continue;
      const wanted = expected[cell];
      n++;
      s += seen;
      w += wanted;
      x += place;
      ss += seen * seen;
      ww += wanted * wanted;
      xx += place * place;
      sw += seen * wanted;
      sx += seen * place;
      wx += wanted * place;
    }
  }
  const placeSpread = xx - (x * x) / n + 1;
  const seenSlope = sx - (s * x) / n;
  const wantedSlope = wx - (w * x) / n;
  const seenSpread = ss - (s * s) / n - seenSlope ** 2 / placeSpread + n * faintest ** 2;
  const wantedSpread = ww - (w * w) / n - wantedSlope ** 2 / placeSpread;
  const shared = sw - (s * w) / n - (seenSlope * wantedSlope) / placeSpread;
  return wantedSpread > 1e-6 ? shared / Math.sqrt(seenSpread * wantedSpread) : 0;
}
