import type { Stroke } from "../../hardware/blitter.ts";
import type { Cell } from "../../hardware/sprite-rom.ts";
import { bandHeight } from "../../invaders/canvas.ts";
import type { Machine } from "../../machine/machine.ts";
import { alwaysLit, dotOf } from "./dots.ts";

/**
 * Knows which dots of the art decide each pixel of the screen, whatever those dots are.
 * A pixel's history lists the dots that were drawn on it since it was last darkened, oldest first. One that was cut is
 * negative. The last that is lit in the art decides: the pixel is lit if that dot was put or added, and dark if cut.
 */
export class Lineage {
  /** In the framebuffer's order: column by column. */
  readonly histories: number[][];

  constructor(private readonly machine: Machine) {
    const { width, height } = machine.screen;
    this.histories = Array.from({ length: width * height }, () => []);
    machine.watchDrawing((stroke, cell, column, x, y) => {
      if (x < 0 || x >= width) return;
      const [from, to] = [Math.max(-y, 0), Math.min(cell?.height ?? bandHeight, height - y)];
      for (let row = from; row < to; row++) this.note(stroke, cell, column, row, x, y + row);
    });
  }

  private note(stroke: Stroke, cell: Cell | undefined, column: number, row: number, x: number, y: number): void {
    const { screen } = this.machine;
    const history = this.histories[x * screen.height + y];
    if (stroke === "put" || stroke === "clear") history.length = 0;
    // The ground is drawn from no cell.
    else if (history.length === 0 && screen.get(x, y)) history.push(alwaysLit);
    if (!cell) return;
    const dot = dotOf(cell, column, row);
    const earlier = history.findIndex((drawn) => Math.abs(drawn) === dot);
    if (earlier >= 0) history.splice(earlier, 1);
    history.push(stroke === "cut" ? -dot : dot);
    // Cutting a dark pixel changes nothing.
    while (history[0] < 0) history.shift();
  }
}
