import { Framebuffer } from "../hardware/framebuffer.ts";
import type { Rectangle } from "../hardware/monitor.ts";
import type { GameName } from "../machine/games.ts";
import { clamp } from "../parts/clamp.ts";
import type { Picture } from "./decode.ts";
import { type Axis, fitOf, type Location, strides, toUpright, uprightSize } from "./geometry.ts";
import { layouts } from "./locate/layouts.ts";
import { RasterReader } from "./reduce/raster.ts";
import type { Reader, View } from "./reduce/reader.ts";
import { VectorReader } from "./reduce/vector.ts";

interface Tube {
  readonly width: number;
  readonly height: number;
  /** The rows that the game draws in. A capture may have a window's frame beyond them. */
  readonly rows: readonly [from: number, to: number];
  readonly Reader: new (view: View, screen: Framebuffer) => Reader;
}

const tubes = {
  invaders: { width: 224, height: 256, rows: [0, 256], Reader: RasterReader },
  asteroids: { width: 1024, height: 1024, rows: [122, 899], Reader: VectorReader },
} as Readonly<Record<string, Tube>> as Readonly<Record<GameName, Tube>>;

/** The screen pixels, of those between `from` and `to`, whose middles are in the picture. */
function shown({ origin, scale }: Axis, length: number, from: number, to: number): [start: number, count: number] {
  const [start, end] = [0, length].map((edge) => clamp(Math.round((edge - origin) / scale), from, to) + 0);
  return [start, end - start];
}

/** Turns the pictures of some footage into the game's own 1-bit screen. */
export class Reducer {
  /** The part of the screen that the footage shows. The rest is left dark. */
  readonly visible: Rectangle;
  private readonly screen: Framebuffer;
  private readonly reader: Reader;

  constructor({ game, playfield, rotation }: Location, width: number, height: number) {
    const tube = tubes[game];
    const size = { width, height };
    const box = { x: playfield[0], y: playfield[1], width: playfield[2], height: playfield[3] };
    const fit = fitOf(layouts[game].playfield, toUpright(box, size, rotation));
    const upright = uprightSize(size, rotation);
    const [x, across] = shown(fit.x, upright.width, 0, tube.width);
    const [y, down] = shown(fit.y, upright.height, ...tube.rows);
    this.visible = { x, y, width: across, height: down };
    this.screen = new Framebuffer(tube.width, tube.height);
    this.reader = new tube.Reader({ ...upright, ...strides(size, rotation), fit, visible: this.visible }, this.screen);
  }

  /** The next call reuses the framebuffer. */
  reduce({ light }: Pick<Picture, "light">): Framebuffer {
    this.screen.clear();
    if (this.visible.width > 0 && this.visible.height > 0) this.reader.read(light);
    return this.screen;
  }
}
