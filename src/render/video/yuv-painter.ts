import type { Framebuffer } from "../../hardware/framebuffer.ts";
import type { Tube } from "../../hardware/monitor.ts";
import { type Colour, dark, paletteOf, Repainter } from "../../machine/repainter.ts";

/** A colour in BT.709's limited range. */
function toYuv([red, green, blue]: Colour): number[] {
  const luma = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  const [y, u, v] = [luma / 255, (blue - luma) / 255 / 1.8556, (red - luma) / 255 / 1.5748];
  return [16 + 219 * y, 128 + 224 * u, 128 + 224 * v].map(Math.round);
}

/** Paints in yuv420p, which H.264 takes as it is. A smaller format costs more to convert than it saves in the pipe. */
export class YuvPainter extends Repainter {
  readonly width: number;
  readonly height: number;
  /** The format has one colour to four pixels, so a picture with an overlay is doubled to keep its colours sharp. */
  private readonly scale: number;
  private readonly palette: readonly number[][];
  private readonly picture: Uint8Array;
  private readonly planes: readonly Uint8Array[];

  constructor(tube: Tube) {
    super(tube);
    this.scale = tube.overlay.length > 0 ? 2 : 1;
    this.width = tube.window.width * this.scale;
    this.height = tube.window.height * this.scale;
    this.palette = paletteOf(tube).map(toYuv);
    const pixels = this.width * this.height;
    const [uStart, vStart, end] = [pixels, pixels + pixels / 4, pixels + pixels / 2];
    const picture = new Uint8Array(end);
    this.picture = picture;
    this.planes = [picture.subarray(0, uStart), picture.subarray(uStart, vStart), picture.subarray(vStart)];
  }

  /** Every call returns the same buffer. */
  paint(screen: Framebuffer): Uint8Array {
    this.repaint(screen);
    return this.picture;
  }

  protected clear(): void {
    for (const [index, plane] of this.planes.entries()) plane.fill(this.palette[dark][index]);
  }

  protected put(x: number, y: number, ink: number): void {
    const { scale, width, planes } = this;
    const colour = this.palette[ink];
    const left = x * scale;
    const top = y * scale;
    for (let row = top; row < top + scale; row++) {
      for (let column = left; column < left + scale; column++) planes[0][row * width + column] = colour[0];
    }
    const block = (top >> 1) * (width >> 1) + (left >> 1);
    planes[1][block] = colour[1];
    planes[2][block] = colour[2];
  }
}
