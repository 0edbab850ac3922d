import type { Blitter } from "./blitter.ts";
import type { Framebuffer } from "./framebuffer.ts";

/** A lit line in beam coordinates (y up), with a brightness from 0 to 15. A dot has equal ends. */
export type Vector = readonly [x0: number, y0: number, x1: number, y1: number, brightness: number];

/** One thing in a vector picture, with its origin in beam coordinates. */
export interface PlacedShape {
  /** Its name in the vector ROM, or the game's name for something put together from those, such as a phrase. */
  readonly name: string;
  readonly x: number;
  readonly y: number;
  readonly scale: number;
  readonly brightness: number;
  readonly vectors: readonly Vector[];
}

/** Screen pixels, from the top left. */
export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A strip of coloured film on the tube. */
export interface Gel extends Rectangle {
  readonly colour: readonly [red: number, green: number, blue: number];
}

/** What a display needs to know of a game's tube. */
export interface Tube {
  readonly kind: "raster" | "vector";
  /** The part of the screen that is shown. */
  readonly window: Rectangle;
  /** Lit pixels under no gel are white. */
  readonly overlay: readonly Gel[];
}

/** The picture of the last frame. */
export interface Monitor {
  readonly screen: Framebuffer;
  /** Empty on a raster tube. */
  readonly vectors: readonly Vector[];
  /** What the lines on a vector tube belong to. */
  readonly shapes?: readonly PlacedShape[];
  /** What draws on a raster tube. */
  readonly blitter?: Blitter;
}
