import { screenSize } from "../../invaders/canvas.ts";
import { type Axis, along, axisThrough, type Direction, type Fit, rescaled } from "../geometry.ts";
import { type Sighting, type Stretch, span } from "./layout.ts";
import type { Plate } from "./plate.ts";

/** How far the landmarks may have left each end out, in screen pixels. At a half, the next pixel fits as well. */
const leeway = 0.45;
const screen = { x: screenSize.width, y: screenSize.height };
/** Below this, the edges do not keep to a lattice well enough to trust it over the landmarks. */
const leastCoherence = 0.1;
/** The further it moves the fit, the clearer it must be: heavy blur makes a faint, false lattice half a pixel away. */
const coherencePerPixel = 0.6;
/** An end this near a whole picture pixel is on it. */
const snap = 0.2;
/** A stretch that is within this many pixels of its own length has not been scaled at all. */
const unscaled = 2 * leeway;
/** With fewer picture pixels than this to a screen pixel, the picture's own lattice hides the screen's. */
const smallestScale = 1.25;
/** Each round takes this many steps each way, and the next round goes over one of them more finely. */
const [steps, rounds] = [4, 4];
/** Whole screen pixels by which the far end is also tried, and the gain in coherence that it takes to believe one. */
const [slips, clearlyBetter] = [[-1, 1, -2, 2], 0.1];
/** A line or two of lettering gives the height to within about this share. */
const heightDoubt = 0.05;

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

interface Trial {
  readonly axis: Axis;
  readonly coherence: number;
  /** How far it is from where it started, in screen pixels. */
  readonly moved: number;
}

/** The most coherent axis that shifts and spreads a stretch of the screen by no more than `leeway` from `rough`. */
function bestNear(strengths: Float64Array, rough: Axis, [from, to]: Stretch, length: number): Trial {
  const tried = (shift: number, spread: number): Axis =>
    axisThrough(from, along(rough, from + shift - spread), to, along(rough, to + shift + spread));
  // The shorter the stretch, the more a little spread moves the far side of the screen, so the finer its steps.
  const fineness = Math.ceil(length / (to - from));
  let [shift, spread, best] = [0, 0, -1];
  for (let round = 0, step = leeway / steps; round < rounds; round++, step /= steps) {
    const [nearShift, nearSpread] = [shift, spread];
    const spreads = round === 0 ? steps * fineness : steps;
    for (let a = -steps; a <= steps; a++) {
      for (let b = -spreads; b <= spreads; b++) {
        const [nextShift, nextSpread] = [nearShift + a * step, nearSpread + (b * step) / fineness];
        const found = coherence(strengths, tried(nextShift, nextSpread));
        if (found > best) [shift, spread, best] = [nextShift, nextSpread, found];
      }
    }
  }
  return { axis: tried(shift, spread), coherence: best, moved: Math.abs(shift) };
}

function sharpened(plate: Plate, fit: Fit, [from, to]: Stretch, direction: Direction): Axis {
  const [rough, length] = [fit[direction], screen[direction]];
  if (Math.abs(rough.scale - 1) * Math.max(to - from, length / 2) < unscaled) {
    return { origin: Math.round(rescaled(rough, (from + to) / 2, 1).origin), scale: 1 };
  }
  if (rough.scale < smallestScale) return rough;
  const strengths = edgeStrengths(plate, fit, direction);
  let best = bestNear(strengths, rough, [from, to], length);
  // Shields that are worn or cut off can leave the far end whole pixels out.
  for (const slip of to - from > length / 2 ? slips : []) {
    const slipped = axisThrough(from, along(rough, from), to, along(rough, to + slip));
    const trial = bestNear(strengths, slipped, [from, to], length);
    if (trial.coherence > best.coherence + clearlyBetter) best = trial;
  }
  const axis = best.coherence >= leastCoherence + coherencePerPixel * best.moved ? best.axis : rough;
  const [start, end] = [axis.origin, along(axis, length)];
  const whole = [start, end].every((place) => Math.abs(place - Math.round(place)) < snap);
  return whole ? axisThrough(0, Math.round(start), length, Math.round(end)) : axis;
}

/** On a raster screen, light changes only between pixels. This lines the fit up with those changes, whatever the art. */
export function onLattice(plate: Plate, { fit, seen }: Sighting): Fit {
  const x = sharpened(plate, fit, span(seen, "x"), "x");
  const [top, bottom] = span(seen, "y");
  // With little else to go by, square pixels are the likeliest.
  const short = bottom - top < screen.y / 3 && Math.abs(x.scale / fit.y.scale - 1) < heightDoubt;
  // Scanlines hide the lattice of the rows, but not that of the columns.
  const square = short || Math.abs(x.scale / fit.y.scale - 1) * (bottom - top) < unscaled;
  const y = square ? rescaled(fit.y, (top + bottom) / 2, x.scale) : fit.y;
  return { x, y: sharpened(plate, { x, y }, [top, bottom], "y") };
}
