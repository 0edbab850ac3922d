import type { Framebuffer } from "../hardware/framebuffer.ts";
import type { Tube } from "../hardware/monitor.ts";
import { dark, paletteOf, Repainter } from "./repainter.ts";

/** Turns the 1-bit picture into what the tube shows: its window, in the overlay's colours, as rows of RGBA. */
export class Painter extends Repainter {
  readonly width: number;
  readonly height: number;
  private readonly palette: Int32Array;
  private readonly pixels: Int32Array;
  private readonly rgba: Uint8ClampedArray<ArrayBuffer>;

  constructor(tube: Tube) {
    super(tube);
    this.width = tube.window.width;
    this.height = tube.window.height;
    this.palette = new Int32Array(Uint8Array.from(paletteOf(tube).flatMap((colour) => [...colour, 255])).buffer);
    this.rgba = new Uint8ClampedArray(4 * this.width * this.height);
    this.pixels = new Int32Array(this.rgba.buffer);
  }

  /** Every call returns the same buffer, with only the changed pixels painted anew, so do not write to it. */
  paint(screen: Framebuffer): Uint8ClampedArray<ArrayBuffer> {
    this.repaint(screen);
    return this.rgba;
  }

  protected clear(): void {
    this.pixels.fill(this.palette[dark]);
  }

  protected put(x: number, y: number, ink: number): void {
    this.pixels[y * this.width + x] = this.palette[ink];
  }
}
