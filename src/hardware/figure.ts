import type { Framebuffer } from "./framebuffer.ts";
import { plotLine } from "./line.ts";
import type { Vector } from "./monitor.ts";
import { type Pose, unpack } from "./pose.ts";
import type { NamedShape, Shape } from "./vector-rom.ts";

function roundAwayFromZero(value: number): number {
  return (Math.sign(value) * Math.round(Math.abs(value))) | 0;
}

/** The beam moves by steps, and each is rounded by itself, so a shape drawn small need not close. */
function walk(shape: Shape, scaleX: number, scaleY: number): Int32Array {
  const ends: number[] = [];
  let [x, y, lastX, lastY] = [0, 0, 0, 0];
  for (const polyline of shape) {
    polyline.forEach(([pointX, pointY], i) => {
      const nextX = x + roundAwayFromZero((pointX - lastX) * scaleX);
      const nextY = y + roundAwayFromZero((pointY - lastY) * scaleY);
      if (i > 0) ends.push(x, y, nextX, nextY);
      else if (polyline.length === 1) ends.push(nextX, nextY, nextX, nextY);
      [x, y, lastX, lastY] = [nextX, nextY, pointX, pointY];
    });
  }
  return Int32Array.from(ends);
}

/** A shape in one pose, worked out once. Moving it by whole units changes neither its lines nor its pixels. */
export class Figure {
  /** x0, y0, x1 and y1 of each line, from the origin. */
  private readonly ends: Int32Array;
  private readonly brightness: number;
  /** For each of the 8 rows of a band that the origin can be on: column, band and pixels of each byte that it lights. */
  private readonly stencils: (Int16Array | undefined)[] = new Array(8).fill(undefined);

  constructor(
    catalogue: readonly NamedShape[],
    readonly pose: Pose,
  ) {
    const { shape, scaleX, scaleY, brightness } = unpack(pose);
    this.ends = walk(catalogue[shape].shape, scaleX, scaleY);
    this.brightness = brightness;
  }

  get lineCount(): number {
    return this.ends.length >> 2;
  }

  /** Writes its lines into `vectors` from index `at`, and returns the index after them. */
  trace(x: number, y: number, vectors: Vector[], at: number): number {
    const { ends, brightness } = this;
    for (let i = 0; i < ends.length; i += 4) {
      vectors[at++] = [x + ends[i], y + ends[i + 1], x + ends[i + 2], y + ends[i + 3], brightness];
    }
    return at;
  }

  linesAt(x: number, y: number): Vector[] {
    const lines = new Array<Vector>(this.lineCount);
    this.trace(x, y, lines, 0);
    return lines;
  }

  /** Lights its pixels, clipped to the screen. */
  stamp(x: number, y: number, screen: Framebuffer): void {
    const { bands, bandsPerColumn, width } = screen;
    const row = screen.height - 1 - y;
    const stencil = this.stencils[row & 7] ?? this.cutStencil(row & 7);
    for (let i = 0; i < stencil.length; i += 3) {
      const column = x + stencil[i];
      const band = (row >> 3) + stencil[i + 1];
      if (column >>> 0 < width && band >>> 0 < bandsPerColumn) bands[column * bandsPerColumn + band] |= stencil[i + 2];
    }
  }

  private cutStencil(originRow: number): Int16Array {
    const { ends } = this;
    const bytes = new Map<number, [column: number, band: number, pixels: number]>();
    const light = (x: number, y: number): void => {
      const row = originRow - y;
      const key = (x << 16) + (row >> 3);
      bytes.set(key, [x, row >> 3, (bytes.get(key)?.[2] ?? 0) | (1 << (row & 7))]);
    };
    for (let i = 0; i < ends.length; i += 4) plotLine(ends[i], ends[i + 1], ends[i + 2], ends[i + 3], light);
    const stencil = new Int16Array(3 * bytes.size);
    let at = 0;
    for (const byte of bytes.values()) for (const part of byte) stencil[at++] = part;
    this.stencils[originRow] = stencil;
    return stencil;
  }
}
