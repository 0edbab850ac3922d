import type { Framebuffer } from "../../hardware/framebuffer.ts";
import { clamp } from "../../parts/clamp.ts";
import { type Axis, along } from "../geometry.ts";
import type { Reader, View } from "./reader.ts";

/** A line or dot stands out from the ground around it by this share of what the picture's brightest does. */
const leastShare = 1 / 6;
/** That is kept within these levels: above the noise of a black picture, and below a dim line beside a bright shot. */
const contrasts = { dim: 10, bright: 24 };
/** A pixel with less than this share of a neighbour's light is only the blurred side of that line. */
const coreShare = 0.6;
/** Compression leaves ripples near a line, of up to this share of its light. */
const rippleShare = 0.25;
/** The ground is sampled this many screen pixels away. */
const groundReach = 6;
const groundSamples = 15;

/** The picture pixels that show a stretch of the screen, and the screen pixels that each of them lights. */
class Cover {
  readonly first: number;
  readonly end: number;
  readonly from: Int32Array;
  readonly to: Int32Array;

  constructor(axis: Axis, start: number, count: number, length: number) {
    this.first = clamp(Math.round(along(axis, start)), 0, length);
    this.end = clamp(Math.round(along(axis, start + count)), 0, length);
    // A picture pixel lights the screen pixels whose middles it holds, or else the one that holds its own middle.
    const half = Math.max(0.5 / axis.scale, 0.5);
    const edge = (pixel: number, side: number): number =>
      clamp(Math.ceil((pixel + 0.5 - axis.origin) / axis.scale + side * half - 0.5), start, start + count);
    this.from = new Int32Array(length).map((_, pixel) => edge(pixel, -1));
    this.to = new Int32Array(length).map((_, pixel) => edge(pixel, 1));
  }
}

/** Reads a vector game. Its lines may be dim and thinner than a pixel, so every pixel of the picture is looked at. */
export class VectorReader implements Reader {
  private readonly columns: Cover;
  private readonly rows: Cover;
  private readonly reach: number;
  private leastContrast = contrasts.bright;

  constructor(
    private readonly view: View,
    private readonly screen: Framebuffer,
  ) {
    const { fit, visible } = view;
    this.columns = new Cover(fit.x, visible.x, visible.width, view.width);
    this.rows = new Cover(fit.y, visible.y, visible.height, view.height);
    this.reach = Math.max(3, Math.round(groundReach * Math.max(fit.x.scale, fit.y.scale)));
  }

  read(light: Uint8Array): void {
    const { columns, rows } = this;
    const { start, across, down } = this.view;
    const black = this.blackLevel(light);
    const peak = this.peak(light, black + contrasts.bright / leastShare);
    this.leastContrast = clamp(leastShare * (peak - black), contrasts.dim, contrasts.bright);
    const floor = Math.ceil(black + this.leastContrast);
    const { first, end } = columns;
    for (let y = rows.first; y < rows.end; y++) {
      for (let x = first, at = start + y * down + first * across; x < end; x++, at += across) {
        if (light[at] >= floor && this.onLine(light, x, y)) this.lightUnder(x, y);
      }
    }
  }

  private lightAt(light: Uint8Array, x: number, y: number): number {
    const { columns, rows, view } = this;
    const column = clamp(x, columns.first, columns.end - 1);
    return light[view.start + column * view.across + clamp(y, rows.first, rows.end - 1) * view.down];
  }

  /** The brightest pixel, or any that has `enough` light. */
  private peak(light: Uint8Array, enough: number): number {
    const { start, across, down } = this.view;
    const { first, end } = this.columns;
    let peak = 0;
    for (let y = this.rows.first; y < this.rows.end && peak < enough; y++) {
      for (let x = first, at = start + y * down + first * across; x < end; x++, at += across) {
        if (light[at] > peak) peak = light[at];
      }
    }
    return peak;
  }

  /** Most of the screen is always dark. */
  private blackLevel(light: Uint8Array): number {
    const place = ({ first, end }: Cover, step: number): number =>
      Math.floor(first + ((end - first) * (step + 0.5)) / groundSamples);
    const levels = new Uint8Array(groundSamples ** 2).map((_, at) =>
      this.lightAt(light, place(this.columns, at % groundSamples), place(this.rows, Math.floor(at / groundSamples))),
    );
    return levels.sort()[levels.length >> 2];
  }

  private onLine(light: Uint8Array, x: number, y: number): boolean {
    const own = this.lightAt(light, x, y);
    // A line has dark ground on both sides in some direction, which the edge of a backdrop's patch has not.
    let ground = 255;
    let near = 0;
    let further = 0;
    for (let way = 0; way < 4; way++) {
      const right = way === 0 ? 0 : 1;
      const below = way === 0 ? 1 : way - 2;
      near = Math.max(near, this.eitherSide(light, x, y, right, below));
      further = Math.max(further, this.eitherSide(light, x, y, 2 * right, 2 * below));
      ground = Math.min(ground, this.eitherSide(light, x, y, this.reach * right, this.reach * below));
    }
    const lit = own - ground;
    return lit >= this.leastContrast && lit >= coreShare * (near - ground) && lit >= rippleShare * (further - ground);
  }

  private eitherSide(light: Uint8Array, x: number, y: number, right: number, below: number): number {
    return Math.max(this.lightAt(light, x + right, y + below), this.lightAt(light, x - right, y - below));
  }

  private lightUnder(x: number, y: number): void {
    const { columns, rows, screen } = this;
    for (let column = columns.from[x]; column < columns.to[x]; column++) {
      for (let row = rows.from[y]; row < rows.to[y]; row++) screen.light(column, row);
    }
  }
}
