import type { Rectangle } from "../hardware/monitor.ts";
import type { GameName } from "../machine/games.ts";

/** Degrees clockwise from upright. */
export type Rotation = 0 | 90 | 180 | 270;

export const rotations: readonly Rotation[] = [0, 90, 180, 270];

/** In the file's own pixels, from the top left corner of the picture. It may run past the edges. */
export type Playfield = readonly [x: number, y: number, width: number, height: number];

export interface Location {
  readonly game: GameName;
  readonly playfield: Playfield;
  readonly rotation: Rotation;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Screen coordinate s lies at `origin + scale * s` in the upright picture. Pixel n spans n to n + 1 in both. */
export interface Axis {
  readonly origin: number;
  readonly scale: number;
}

export interface Fit {
  readonly x: Axis;
  readonly y: Axis;
}

export type Direction = keyof Fit;

export function along({ origin, scale }: Axis, screen: number): number {
  return origin + scale * screen;
}

/** The axis that takes screen coordinates `a` and `b` to these places. */
export function axisThrough(a: number, placeA: number, b: number, placeB: number): Axis {
  const scale = (placeB - placeA) / (b - a);
  return { origin: placeA - scale * a, scale };
}

/** The axis of this scale that leaves screen coordinate `pivot` where it is. */
export function rescaled(axis: Axis, pivot: number, scale: number): Axis {
  return { origin: along(axis, pivot) - scale * pivot, scale };
}

export function fitOf(onScreen: Rectangle, inPicture: Rectangle): Fit {
  return {
    x: axisThrough(onScreen.x, inPicture.x, onScreen.x + onScreen.width, inPicture.x + inPicture.width),
    y: axisThrough(onScreen.y, inPicture.y, onScreen.y + onScreen.height, inPicture.y + inPicture.height),
  };
}

export function placed({ x, y, width, height }: Rectangle, fit: Fit): Rectangle {
  return { x: along(fit.x, x), y: along(fit.y, y), width: width * fit.x.scale, height: height * fit.y.scale };
}

export function union(a: Rectangle, b: Rectangle): Rectangle {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}

export function uprightSize({ width, height }: Size, rotation: Rotation): Size {
  return rotation % 180 === 0 ? { width, height } : { width: height, height: width };
}

/** Where a box of a picture of this size goes when the picture is turned clockwise. */
function turned(box: Rectangle, size: Size, degrees: number): Rectangle {
  if (degrees === 0) return box;
  const quarter = { x: size.height - box.y - box.height, y: box.x, width: box.height, height: box.width };
  return turned(quarter, uprightSize(size, 90), degrees - 90);
}

/** `size` is the file's, here and below. */
export function toUpright(box: Rectangle, size: Size, rotation: Rotation): Rectangle {
  return turned(box, size, (360 - rotation) % 360);
}

export function fromUpright(box: Rectangle, size: Size, rotation: Rotation): Rectangle {
  return turned(box, uprightSize(size, rotation), rotation);
}

/** Upright pixel (x, y) is at `start + x * across + y * down` in the file's picture. */
export interface Strides {
  readonly start: number;
  readonly across: number;
  readonly down: number;
}

export function strides(size: Size, rotation: Rotation): Strides {
  const indexOf = (x: number, y: number): number => {
    const pixel = fromUpright({ x, y, width: 1, height: 1 }, size, rotation);
    return pixel.y * size.width + pixel.x;
  };
  const start = indexOf(0, 0);
  return { start, across: indexOf(1, 0) - start, down: indexOf(0, 1) - start };
}
