import type { Rectangle } from "../../hardware/monitor.ts";
import { type Direction, type Fit, placed } from "../geometry.ts";
import type { Pattern } from "./pattern.ts";
import type { Plate } from "./plate.ts";

/** Something that a game always draws in the same place. */
export interface Landmark {
  /** The ways it can look. The first stands for its place. */
  readonly patterns: readonly Pattern[];
  /** How much seeing it tells. */
  readonly weight: number;
  /** True if every scene has it, so that not seeing it tells as much against. */
  readonly always?: boolean;
}

/** Where a search can start: a blob that has the shape of `box`, looks like `own`, and has `partner` in its place. */
export interface Anchor {
  readonly box: Rectangle;
  readonly own: Landmark;
  readonly partner: Landmark;
}

export interface Sighting {
  readonly fit: Fit;
  readonly seen: readonly Landmark[];
  /** The weights of the landmarks, for and against. */
  readonly evidence: number;
  /** Rises smoothly with every landmark's likeness, so that fits can be ranked. */
  readonly score: number;
}

/** What the search knows of a game. All places are in screen pixels. */
export interface Layout {
  readonly playfield: Rectangle;
  readonly landmarks: readonly Landmark[];
  readonly anchors: readonly Anchor[];
  /** A fit that is further out than this no longer sees a landmark. */
  readonly reach: number;
  /** A landmark's likeness counts for nothing at the first, and in full from the second. */
  readonly likenesses: readonly [unlike: number, alike: number];
  /** In picture pixels to a screen pixel: the least that is looked for, and the least at which lettering has a shape. */
  readonly scales: readonly [smallest: number, legible: number];
  /** Pixels may be this much wider than tall, or taller than wide. */
  readonly mostStretch: number;
  convinces(plate: Plate, sighting: Sighting): boolean;
  /** Takes a sighting to a fraction of a pixel. */
  sharpen(plate: Plate, sighting: Sighting): Fit;
}

export function likeness({ patterns }: Landmark, plate: Plate, fit: Fit): number {
  let best = 0;
  for (const pattern of patterns) best = Math.max(best, pattern.likeness(plate, fit));
  return best;
}

export type Stretch = [from: number, to: number];

export function ends(box: Rectangle, direction: Direction): Stretch {
  return direction === "x" ? [box.x, box.x + box.width] : [box.y, box.y + box.height];
}

/** The stretch of the screen that these landmarks pin down. */
export function span(landmarks: readonly Landmark[], direction: Direction): Stretch {
  const all = landmarks.flatMap(({ patterns }) => ends(patterns[0].box, direction));
  return [Math.min(...all), Math.max(...all)];
}

export function lightIn(plate: Plate, fit: Fit, box: Rectangle): number {
  const { x, y, width, height } = placed(box, fit);
  return plate.mean(x, y, x + width, y + height);
}

export interface Survey {
  /** The light where nothing is drawn. */
  readonly dark: number;
  readonly mean: number;
  /** The share of squares within `slack` of dark. */
  readonly empty: number;
}

/** The light of the part of an area that is in view, taken in squares of this side. */
export function survey(plate: Plate, fit: Fit, area: Rectangle, side: number, slack: number): Survey {
  const lights: number[] = [];
  for (let y = area.y; y + side <= area.y + area.height; y += side) {
    for (let x = area.x; x + side <= area.x + area.width; x += side) {
      const square = { x, y, width: side, height: side };
      const at = placed(square, fit);
      const inView = at.x >= 0 && at.y >= 0 && at.x + at.width <= plate.width && at.y + at.height <= plate.height;
      if (inView) lights.push(lightIn(plate, fit, square));
    }
  }
  const dark = lights.sort((a, b) => a - b)[lights.length >> 2];
  return {
    dark,
    mean: lights.reduce((sum, light) => sum + light, 0) / lights.length,
    empty: lights.filter((light) => Math.abs(light - dark) <= slack).length / lights.length,
  };
}
