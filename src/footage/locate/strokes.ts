import { type Axis, along, type Fit } from "../geometry.ts";
import type { Plate } from "./plate.ts";

/** A level line of known place: at screen y `at`, from x `from` to `to`. */
export interface Stroke {
  readonly at: number;
  readonly from: number;
  readonly to: number;
}

/** How far from its place a stroke is looked for, in screen pixels. The next stroke may be 4 away. */
const leeway = 2.5;
/** In a smaller capture, the strokes of a letter run together. */
const smallestScale = 0.3;
/** A stroke has at least this many times the light of the ground beside it. */
const leastContrast = 1.5;
/** Strokes closer together than this tell where an axis is, but not its scale. */
const shortestBase = 16;

/** How far the middle of a stroke is from where the fit has it, in picture pixels. */
function offset(plate: Plate, fit: Fit, { at, from, to }: Stroke): number | undefined {
  const [start, end] = [along(fit.x, from), along(fit.x, to)];
  const { scale } = fit.y;
  const width = Math.max(1, scale);
  const light = (place: number): number => plate.mean(start, place - width / 2, end, place + width / 2);
  const expected = along(fit.y, at);
  const reach = leeway * scale + 0.5;
  let peak = Math.floor(expected) + 0.5;
  const pull = (place: number): number => light(place) * (1 - Math.abs(place - expected) / (2 * reach));
  for (let place = Math.floor(expected - reach) + 0.5; place <= expected + reach; place++) {
    if (pull(place) > pull(peak)) peak = place;
  }
  if (light(peak + 1) > light(peak)) peak++;
  else if (light(peak - 1) > light(peak)) peak--;
  const [before, middle, after] = [light(peak - width), light(peak), light(peak + width)];
  const ground = Math.min(light(peak - 2 * width), light(peak + 2 * width), before, after);
  if (middle < Math.max(before, after) || middle < ground * leastContrast + 1) return undefined;
  return peak + (width * (after - before)) / (before + middle + after - 3 * ground) - expected;
}

/** Least squares. */
function corrected(axis: Axis, found: readonly (readonly [at: number, offset: number])[]): Axis {
  const mean = (of: (at: number, offset: number) => number): number =>
    found.reduce((sum, [at, offset]) => sum + of(at, offset), 0) / found.length;
  const [middle, shift] = [mean((at) => at), mean((_, offset) => offset)];
  const variance = mean((at) => (at - middle) ** 2);
  const slope = variance > (shortestBase / 2) ** 2 ? mean((at, offset) => (at - middle) * offset) / variance : 0;
  return { origin: axis.origin + shift - slope * middle, scale: axis.scale + slope };
}

function extent(places: readonly number[]): number {
  return Math.max(...places) - Math.min(...places);
}

/** Lines a fit up with the middles of these strokes. */
export function onStrokes(plate: Plate, fit: Fit, strokes: readonly Stroke[]): Fit {
  const found = strokes.flatMap((stroke) => {
    const off = offset(plate, fit, stroke);
    return off === undefined ? [] : [[stroke.at, off] as const];
  });
  // A scale taken from the strokes at one end alone is worse than the one that the fit has from both.
  const bothEnds = extent(found.map(([at]) => at)) >= extent(strokes.map(({ at }) => at)) / 2;
  return fit.y.scale < smallestScale || found.length < 2 || !bothEnds ? fit : { x: fit.x, y: corrected(fit.y, found) };
}
