import { type Axis, along, axisThrough, type Direction, type Fit } from "../geometry.ts";
import { type Sighting, span } from "./layout.ts";
import type { Plate } from "./plate.ts";

/** How far the landmarks may have left each end out, in screen pixels. At a half, the next pixel fits as well. */
const leeway = 0.45;
const screen = { x: 224, y: 256 };
/** Below this, the edges do not keep to a lattice well enough to trust it over the landmarks. */
const leastCoherence = 0.1;
/** The further it moves the fit, the clearer it must be: heavy blur makes a faint, false lattice half a pixel away. */
const coherencePerPixel = 0.5;
/** An end this near a whole picture pixel is on it. */
const snap = 0.2;

/** For each boundary between the picture's columns (or rows), how sharply the light changes across it. */
function edgeStrengths(plate: Plate, fit: Fit, direction: Direction): Float64Array {
  const other = direction === "x" ? "y" : "x";
  const length = direction === "x" ? plate.width : plate.height;
  const strengths = new Float64Array(length);
  const first = Math.max(Math.ceil(along(fit[direction], 2)), 0);
  const last = Math.min(along(fit[direction], screen[direction] - 2), length);
  for (let line = 0; line < screen[other]; line++) {
    const [from, to] = [along(fit[other], line), along(fit[other], line + 1)];
    let before = 0;
    for (let at = first; at < last; at++) {
      const light = direction === "x" ? plate.mean(at, from, at + 1, to) : plate.mean(from, at, to, at + 1);
      if (at > first) strengths[at] += (light - before) ** 2;
      before = light;
    }
  }
  return strengths;
}

/** 1 when every edge lies on a boundary between screen pixels, and about 0 when they lie anywhere. */
function coherence(strengths: Float64Array, { origin, scale }: Axis): number {
  let [sum, total] = [0, 0];
  for (let at = 0; at < strengths.length; at++) {
    if (strengths[at] === 0) continue;
    sum += strengths[at] * Math.cos((2 * Math.PI * (at - origin)) / scale);
    total += strengths[at];
  }
  return sum / total;
}

function sharpened(plate: Plate, { fit, seen }: Sighting, direction: Direction): Axis {
  const strengths = edgeStrengths(plate, fit, direction);
  const [from, to] = span(seen, direction);
  const rough = fit[direction];
  const shifted = (first: number, second: number): Axis =>
    axisThrough(from, along(rough, from + first), to, along(rough, to + second));
  let [first, second, best] = [0, 0, -1];
  // The shorter the stretch that is pinned down, the more a step at its end moves the far side of the screen.
  const coarse = (0.15 * (to - from)) / screen[direction];
  for (let [range, step] = [leeway, coarse]; step > coarse / 100; [range, step] = [step, step / 4]) {
    const [nearFirst, nearSecond] = [first, second];
    for (let a = nearFirst - range; a <= nearFirst + range; a += step) {
      for (let b = nearSecond - range; b <= nearSecond + range; b += step) {
        const found = coherence(strengths, shifted(a, b));
        if (found > best) [first, second, best] = [a, b, found];
      }
    }
  }
  const axis =
    best >= leastCoherence + coherencePerPixel * Math.max(Math.abs(first), Math.abs(second))
      ? shifted(first, second)
      : rough;
  const [start, end] = [axis.origin, along(axis, screen[direction])];
  const whole = [start, end].every((place) => Math.abs(place - Math.round(place)) < snap);
  return whole ? axisThrough(0, Math.round(start), screen[direction], Math.round(end)) : axis;
}

/** On a raster screen, light changes only between pixels. This lines the fit up with those changes, whatever the art. */
export function onLattice(plate: Plate, sighting: Sighting): Fit {
  return { x: sharpened(plate, sighting, "x"), y: sharpened(plate, sighting, "y") };
}
