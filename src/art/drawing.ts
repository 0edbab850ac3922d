import type { Strip } from "../hardware/sprite-rom.ts";
import { InputError } from "../machine/input-error.ts";
import { decodePng, type PngLayout, pngLayout } from "./png.ts";

/** 0xRRGGBB, or `transparent`. */
export type Colour = number;

export const transparent: Colour = -1;
export const black: Colour = 0;

/** Colours that differ by no more than this are one colour, after a profile conversion or a little dither. */
const noise = 24;

/** The share of an enlarged pixel that must be of one colour. Smoothing spoils only the corners. */
const wholePixel = 0.7;

const largestScale = 100;

/** A strip's PNG, with one colour for each pixel of the strip. */
export interface Drawing {
  readonly strip: Strip;
  readonly width: number;
  /** Row by row. */
  readonly colours: readonly Colour[];
}

function gap(a: number, b: number): number {
  return Math.abs((a & 255) - (b & 255));
}

/** The greatest difference in red, green or blue, so that blue is as far from black as white is. */
export function distance(a: Colour, b: Colour): number {
  if (a === b) return 0;
  if (a === transparent || b === transparent) return 255;
  return Math.max(gap(a >> 16, b >> 16), gap(a >> 8, b >> 8), gap(a, b));
}

export function alike(a: Colour, b: Colour): boolean {
  return distance(a, b) <= noise;
}

/** How far the farthest of some colours is from one of them. Never less than noise could make it. */
export function contrast(colours: readonly Colour[], from: Colour): number {
  return colours.reduce((most, colour) => Math.max(most, distance(colour, from)), 2 * noise);
}

export function commonest(colours: readonly Colour[]): Colour | undefined {
  const counts = new Map<Colour, number>();
  for (const colour of colours) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

export function colourName(colour: Colour): string {
  const hex = colour.toString(16).padStart(6, "0");
  return { "000000": "black", ffffff: "white" }[hex] ?? `#${hex}`;
}

/** How many times its strip's size a PNG is. Asked before the PNG is unpacked. */
function scaleOf(found: PngLayout, width: number, height: number): number {
  const scale = found.width / width;
  const size = `${found.width}x${found.height}`;
  const wanted = `must be ${width}x${height} or a whole multiple of that`;
  if (scale > largestScale && found.height > largestScale * height) {
    throw new InputError(`its declared size of ${size} is too large: it ${wanted}, up to ${largestScale} times`);
  }
  if (Number.isInteger(scale) && found.height === scale * height) return scale;
  throw new InputError(`wrong size: it is ${size}, but ${wanted}`);
}

/** Brings a PNG that is the strip's size, or a whole multiple of it, down to the strip's size. */
export function drawingOf(png: Uint8Array, strip: Strip): Drawing {
  const width = strip.width * strip.cells;
  const scale = scaleOf(pngLayout(png), width, strip.height);
  const image = decodePng(png);
  const { data } = image;
  let mostOpaque = 0;
  for (let at = 3; at < data.length && mostOpaque < 255; at += 4) mostOpaque = Math.max(mostOpaque, data[at]);

  const colourAt = (at: number): Colour =>
    2 * data[at + 3] > mostOpaque ? (data[at] << 16) | (data[at + 1] << 8) | data[at + 2] : transparent;
  const rowBytes = 4 * image.width;
  const cornerOf = (pixel: number): number => scale * (Math.floor(pixel / width) * rowBytes + 4 * (pixel % width));
  const toMiddle = (scale >> 1) * (rowBytes + 4);
  const colours = Array.from({ length: width * strip.height }, (_, pixel) => colourAt(cornerOf(pixel) + toMiddle));

  const tolerance = contrast(colours, colours[0]) / 2;
  colours.forEach((middle, pixel) => {
    let same = 0;
    for (let down = 0, row = cornerOf(pixel); down < scale; down++, row += rowBytes) {
      for (let at = row; at < row + 4 * scale; at += 4) if (distance(colourAt(at), middle) <= tolerance) same++;
    }
    if (same >= wholePixel * scale * scale) return;
    throw new InputError(
      `it is ${scale} times the size of ${width}x${strip.height}, but the ${scale}x${scale} block at ` +
        `x ${(pixel % width) * scale}, y ${Math.floor(pixel / width) * scale} is not one colour`,
    );
  });
  return { strip, width, colours };
}
