import type { Rectangle } from "../../hardware/monitor.ts";
import { clamp } from "../../parts/clamp.ts";
import { type Rotation, type Size, strides, uprightSize } from "../geometry.ts";

export interface Grey extends Size {
  readonly light: Uint8Array;
}

/** A copy of part of a picture, in which each pixel is the mean of a square of `factor` by `factor`. */
export function shrunk(picture: Grey, factor: number, part: Rectangle = { x: 0, y: 0, ...picture }): Grey {
  const { width, light } = picture;
  const size = { width: Math.floor(part.width / factor), height: Math.floor(part.height / factor) };
  const means = new Uint8Array(size.width * size.height);
  for (let y = 0, to = 0; y < size.height; y++) {
    for (let x = 0, corner = (part.y + y * factor) * width + part.x; x < size.width; x++, corner += factor) {
      let sum = 0;
      for (let row = 0, from = corner; row < factor; row++, from += width) {
        for (let column = 0; column < factor; column++) sum += light[from + column];
      }
      means[to++] = sum / (factor * factor) + 0.5;
    }
  }
  return { ...size, light: means };
}

/** What stays put in these pictures stays sharp, and what moves fades. */
export function blended(pictures: readonly Grey[]): Grey {
  const { width, height } = pictures[0];
  const sums = new Uint16Array(width * height);
  for (const { light } of pictures) for (let at = 0; at < sums.length; at++) sums[at] += light[at];
  const light = new Uint8Array(sums.length);
  for (let at = 0; at < sums.length; at++) light[at] = sums[at] / pictures.length + 0.5;
  return { width, height, light };
}

/** A picture turned upright, which gives the light in any box, whole pixels or not, in constant time. */
export class Plate {
  readonly width: number;
  readonly height: number;
  /** For each pixel corner, all the light above and to the left of it. One spare row and column follow. */
  private readonly sums: Uint32Array;
  private readonly pitch: number;

  constructor(
    picture: Grey,
    readonly rotation: Rotation,
  ) {
    const { width, height } = uprightSize(picture, rotation);
    const { start, across, down } = strides(picture, rotation);
    const { light } = picture;
    const pitch = width + 2;
    const sums = new Uint32Array(pitch * (height + 2));
    for (let y = 0; y < height; y++) {
      let row = 0;
      for (let x = 0, from = start + y * down, to = (y + 1) * pitch + 1; x < width; x++, from += across, to++) {
        row += light[from];
        sums[to] = sums[to - pitch] + row;
      }
    }
    this.width = width;
    this.height = height;
    this.sums = sums;
    this.pitch = pitch;
  }

  /** All the light above and to the left of a point, which must be in the picture. */
  upTo(x: number, y: number): number {
    const { sums, pitch } = this;
    const column = x | 0;
    const row = y | 0;
    const at = row * pitch + column;
    const upper = sums[at] + (sums[at + 1] - sums[at]) * (x - column);
    const lower = sums[at + pitch] + (sums[at + pitch + 1] - sums[at + pitch]) * (x - column);
    return upper + (lower - upper) * (y - row);
  }

  /** The mean of the part of a box that is in the picture, or 0 if none is. */
  mean(left: number, top: number, right: number, bottom: number): number {
    const x0 = clamp(left, 0, this.width);
    const x1 = clamp(right, 0, this.width);
    const y0 = clamp(top, 0, this.height);
    const y1 = clamp(bottom, 0, this.height);
    const area = (x1 - x0) * (y1 - y0);
    return area > 0 ? (this.upTo(x1, y1) - this.upTo(x0, y1) - this.upTo(x1, y0) + this.upTo(x0, y0)) / area : 0;
  }
}
