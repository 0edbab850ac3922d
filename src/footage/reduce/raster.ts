import type { Framebuffer } from "../../hardware/framebuffer.ts";
import { clamp } from "../../parts/clamp.ts";
import { type Axis, along } from "../geometry.ts";
import type { Reader, View } from "./reader.ts";

/** Levels are judged in squares of one band by as many columns. */
const block = 8;
/** A backdrop is what fills this many blocks each way from a block. No sprite is that large. */
const backdropReach = 2;
/** A lit pixel is this share of the way from the backdrop to the brightest pixel near it. */
const litShare = 0.5;
/** It also stands out by this share of what the picture's brightest does, and by this many levels. */
const [leastShare, leastContrast] = [0.3, 24];

/** Beyond its edges the picture is taken to be mirrored, so that the backdrop goes on as it was. */
function mirrored(place: number, length: number): number {
  return clamp(place < 0 ? -1 - place : Math.min(place, 2 * length - 1 - place), 0, length - 1);
}

/** Two places to sample in each screen pixel, as offsets into the picture. Both are clear of its blurred edges. */
function taps(axis: Axis, count: number, length: number, stride: number): [Int32Array, Int32Array] {
  const apart = clamp((axis.scale - 1) / 2 - 0.05, 0, axis.scale / 5);
  const tapsAt = (shift: number): Int32Array =>
    new Int32Array(count).map((_, pixel) => stride * mirrored(Math.floor(along(axis, pixel + 0.5) + shift), length));
  return [tapsAt(-apart), tapsAt(apart)];
}

/** Reads a raster game: samples each pixel, and tells lit from dark by the levels around it. */
export class RasterReader implements Reader {
  private readonly columns: [Int32Array, Int32Array];
  private readonly rows: [Int32Array, Int32Array];
  /** Row by row. */
  private readonly samples: Uint8Array;
  private readonly blocksAcross: number;
  private readonly peaks: Uint8Array;
  private readonly backdrop: Uint8Array;
  private readonly spare: Uint8Array;

  constructor(
    private readonly view: View,
    private readonly screen: Framebuffer,
  ) {
    this.columns = taps(view.fit.x, screen.width, view.width, view.across);
    this.rows = taps(view.fit.y, screen.height, view.height, view.down);
    this.samples = new Uint8Array(screen.width * screen.height);
    this.blocksAcross = screen.width / block;
    const blocks = (): Uint8Array => new Uint8Array(this.blocksAcross * screen.bandsPerColumn);
    [this.peaks, this.backdrop, this.spare] = [blocks(), blocks(), blocks()];
  }

  read(light: Uint8Array): void {
    const { peaks, backdrop } = this;
    this.sample(light);
    this.spread(backdrop, backdropReach, -1);
    this.spread(backdrop, backdropReach, 1);
    let contrast = 0;
    for (let at = 0; at < peaks.length; at++) contrast = Math.max(contrast, peaks[at] - backdrop[at]);
    const least = Math.max(leastContrast, leastShare * contrast);
    const own = peaks.slice();
    this.spread(peaks, 1, 1);
    for (let at = 0; at < peaks.length; at++) {
      const threshold = Math.floor(backdrop[at] + Math.max(least, litShare * (peaks[at] - backdrop[at])));
      if (own[at] > threshold) this.lightBlock(at % this.blocksAcross, Math.floor(at / this.blocksAcross), threshold);
    }
  }

  /** Fills `samples`, and each block's peak and mean. */
  private sample(light: Uint8Array): void {
    const { samples, peaks, backdrop, blocksAcross } = this;
    const [lefts, rights] = this.columns;
    const [uppers, lowers] = this.rows;
    const { width } = this.screen;
    const { start } = this.view;
    for (let at = 0; at < peaks.length; at++) {
      const left = (at % blocksAcross) * block;
      const top = Math.floor(at / blocksAcross) * block;
      let peak = 0;
      let sum = 0;
      for (let y = top; y < top + block; y++) {
        const upper = start + uppers[y];
        const lower = start + lowers[y];
        for (let x = left; x < left + block; x++) {
          const a = lefts[x];
          const b = rights[x];
          const value = (light[upper + a] + light[upper + b] + light[lower + a] + light[lower + b]) >> 2;
          samples[y * width + x] = value;
          sum += value;
          if (value > peak) peak = value;
        }
      }
      peaks[at] = peak;
      backdrop[at] = sum / (block * block);
    }
  }

  /** Gives each block the highest (`sign` 1) or lowest (-1) level within `reach` blocks. */
  private spread(levels: Uint8Array, reach: number, sign: number): void {
    const pass = (from: Uint8Array, to: Uint8Array, stride: number, count: number): void => {
      for (let at = 0; at < from.length; at++) {
        const place = ((at / stride) | 0) % count;
        const last = Math.min(reach, count - 1 - place);
        let level = from[at];
        for (let step = -Math.min(reach, place); step <= last; step++) {
          const other = from[at + step * stride];
          if (sign * (other - level) > 0) level = other;
        }
        to[at] = level;
      }
    };
    pass(levels, this.spare, 1, this.blocksAcross);
    pass(this.spare, levels, this.blocksAcross, this.screen.bandsPerColumn);
  }

  private lightBlock(column: number, row: number, threshold: number): void {
    const { samples, screen } = this;
    const { visible } = this.view;
    const right = Math.min((column + 1) * block, visible.x + visible.width);
    const top = Math.max(row * block, visible.y);
    const bottom = Math.min((row + 1) * block, visible.y + visible.height);
    for (let x = Math.max(column * block, visible.x); x < right; x++) {
      let band = 0;
      for (let y = top; y < bottom; y++) if (samples[y * screen.width + x] > threshold) band |= 1 << (y & 7);
      screen.setBand(x, row, band);
    }
  }
}
