import type { Tube } from "../../src/hardware/monitor.ts";
import type { Machine } from "../../src/machine/machine.ts";
import { Painter } from "../../src/machine/painter.ts";
import { fineness, Phosphor } from "./phosphor.ts";
import { contextOf, type View } from "./view.ts";

/** A raster tube as it looked: scan lines, soft spots and a halo. */
export class RasterView implements View {
  private readonly context: CanvasRenderingContext2D;
  private readonly painter: Painter;
  private readonly phosphor: Phosphor;
  private readonly image: ImageData;

  constructor(canvas: HTMLCanvasElement, tube: Tube, glow: boolean) {
    const { width, height } = tube.window;
    this.context = contextOf(canvas, width * fineness, height * fineness);
    this.painter = new Painter(tube);
    this.phosphor = new Phosphor(width, height, glow);
    this.image = new ImageData(this.phosphor.picture, canvas.width);
  }

  draw(machine: Machine): void {
    this.phosphor.show(new Uint32Array(this.painter.paint(machine.screen).buffer));
    this.context.putImageData(this.image, 0, 0);
  }
}
