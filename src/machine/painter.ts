import type { Framebuffer } from "../hardware/framebuffer.ts";
import type { Gel, Rectangle, Tube } from "../hardware/monitor.ts";

const pixelsPerWord = 32;

function opaque(colour: Gel["colour"]): number {
  return new Int32Array(Uint8Array.of(...colour, 255).buffer)[0];
}

const black = opaque([0, 0, 0]);
const white = opaque([255, 255, 255]);

/** The colour that each pixel of the window has when it is lit. */
function inkFor({ window, overlay }: Tube): Int32Array {
  const ink = new Int32Array(window.width * window.height).fill(white);
  for (const gel of overlay) {
    const left = Math.max(gel.x - window.x, 0);
    const right = Math.min(gel.x + gel.width - window.x, window.width);
    const bottom = Math.min(gel.y + gel.height - window.y, window.height);
    const colour = opaque(gel.colour);
    for (let y = Math.max(gel.y - window.y, 0); y < bottom && left < right; y++) {
      ink.fill(colour, y * window.width + left, y * window.width + right);
    }
  }
  return ink;
}

/** Turns the 1-bit picture into what the tube shows: its window, in the overlay's colours, as rows of RGBA. */
export class Painter {
  readonly width: number;
  readonly height: number;
  private readonly window: Rectangle;
  private readonly ink: Int32Array;
  private readonly pixels: Int32Array;
  private readonly rgba: Uint8ClampedArray<ArrayBuffer>;
  private screen: Framebuffer | undefined;
  /** The screen's bands, four at a time. */
  private words: Int32Array = new Int32Array(0);
  /** The same, as they were last painted. */
  private painted = new Int32Array(0);

  constructor(tube: Tube) {
    this.window = tube.window;
    this.width = tube.window.width;
    this.height = tube.window.height;
    this.ink = inkFor(tube);
    this.rgba = new Uint8ClampedArray(this.ink.byteLength);
    this.pixels = new Int32Array(this.rgba.buffer);
  }

  /** Every call returns the same buffer, with only the changed pixels painted anew, so do not write to it. */
  paint(screen: Framebuffer): Uint8ClampedArray<ArrayBuffer> {
    if (screen !== this.screen) this.turnTo(screen);
    const { words, painted } = this;
    for (let i = 0; i < words.length; i++) {
      if (words[i] !== painted[i]) this.paintWord(i, screen.height);
    }
    return this.rgba;
  }

  private turnTo(screen: Framebuffer): void {
    this.screen = screen;
    this.words = new Int32Array(screen.bands.buffer);
    this.painted = new Int32Array(this.words.length);
    this.pixels.fill(black);
  }

  private paintWord(index: number, screenHeight: number): void {
    const { width, height, pixels, ink } = this;
    const word = this.words[index];
    let changed = word ^ this.painted[index];
    this.painted[index] = word;
    const column = ((index * pixelsPerWord) / screenHeight) | 0;
    const x = column - this.window.x;
    if (x < 0 || x >= width) return;
    const top = index * pixelsPerWord - column * screenHeight - this.window.y;
    while (changed !== 0) {
      const bit = pixelsPerWord - 1 - Math.clz32(changed);
      changed ^= 1 << bit;
      const y = top + bit;
      const at = y * width + x;
      if (y >= 0 && y < height) pixels[at] = (word >> bit) & 1 ? ink[at] : black;
    }
  }
}
