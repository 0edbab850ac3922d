import { nextChangedWord } from "../hardware/changed-words.ts";
import type { Framebuffer } from "../hardware/framebuffer.ts";
import type { Gel, Rectangle, Tube } from "../hardware/monitor.ts";

const pixelsPerWord = 32;

export type Colour = Gel["colour"];

/** The ink of a dark pixel. */
export const dark = 0;
const bare = 1;
const firstGel = 2;

/** The colour of each ink: dark, lit, and lit under each gel. */
export function paletteOf({ overlay }: Tube): Colour[] {
  return [[0, 0, 0], [255, 255, 255], ...overlay.map((gel) => gel.colour)];
}

/** The ink that each pixel of the window has when it is lit. */
function inksOf({ window, overlay }: Tube): Uint8Array {
  const inks = new Uint8Array(window.width * window.height).fill(bare);
  for (const [index, gel] of overlay.entries()) {
    const left = Math.max(gel.x - window.x, 0);
    const right = Math.min(gel.x + gel.width - window.x, window.width);
    const bottom = Math.min(gel.y + gel.height - window.y, window.height);
    for (let y = Math.max(gel.y - window.y, 0); y < bottom && left < right; y++) {
      inks.fill(firstGel + index, y * window.width + left, y * window.width + right);
    }
  }
  return inks;
}

/** Keeps a picture of the tube's window up to date by painting only the pixels that have changed. */
export abstract class Repainter {
  private readonly window: Rectangle;
  private readonly inks: Uint8Array;
  private screen: Framebuffer | undefined;
  /** The screen's bands, four at a time. */
  private words: Int32Array = new Int32Array(0);
  /** The same, as they were last painted. */
  private painted = new Int32Array(0);

  constructor(tube: Tube) {
    this.window = tube.window;
    this.inks = inksOf(tube);
  }

  /** Makes the whole picture dark. */
  protected abstract clear(): void;

  /** Paints one pixel, counted from the window's top left. */
  protected abstract put(x: number, y: number, ink: number): void;

  protected repaint(screen: Framebuffer): void {
    if (screen !== this.screen) this.turnTo(screen);
    const { words, painted } = this;
    for (let i = nextChangedWord(words, painted, 0); i < words.length; i = nextChangedWord(words, painted, i + 1)) {
      this.paintWord(i, screen.height);
    }
  }

  private turnTo(screen: Framebuffer): void {
    this.screen = screen;
    this.words = new Int32Array(screen.bands.buffer);
    this.painted = new Int32Array(this.words.length);
    this.clear();
  }

  private paintWord(index: number, screenHeight: number): void {
    const { window, inks } = this;
    const word = this.words[index];
    let changed = word ^ this.painted[index];
    this.painted[index] = word;
    const column = ((index * pixelsPerWord) / screenHeight) | 0;
    const x = column - window.x;
    if (x < 0 || x >= window.width) return;
    const top = index * pixelsPerWord - column * screenHeight - window.y;
    while (changed !== 0) {
      const bit = pixelsPerWord - 1 - Math.clz32(changed);
      changed ^= 1 << bit;
      const y = top + bit;
      if (y >= 0 && y < window.height) this.put(x, y, (word >> bit) & 1 ? inks[y * window.width + x] : dark);
    }
  }
}
