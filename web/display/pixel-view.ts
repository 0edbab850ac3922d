import type { Tube } from "../../src/hardware/monitor.ts";
import type { Machine } from "../../src/machine/machine.ts";
import { Painter } from "../../src/machine/painter.ts";
import { contextOf, type View } from "./view.ts";

/** The 1-bit picture under its overlay, exactly: one canvas pixel for each of the game's. */
export class PixelView implements View {
  private readonly context: CanvasRenderingContext2D;
  private readonly painter: Painter;

  constructor(canvas: HTMLCanvasElement, tube: Tube) {
    this.context = contextOf(canvas, tube.window.width, tube.window.height);
    this.painter = new Painter(tube);
  }

  draw(machine: Machine): void {
    this.context.putImageData(new ImageData(this.painter.paint(machine.screen), this.painter.width), 0, 0);
  }
}
