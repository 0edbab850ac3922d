import type { Figure } from "./figure.ts";
import type { Vector } from "./monitor.ts";

/**
 * What one entry of the display list held when it was last read. A frame later it mostly has the same figure,
 * and text has not even moved, so its lines are used again.
 */
export class Placement {
  private x = 0;
  private y = 0;
  private lines: Vector[] | undefined;

  constructor(readonly figure: Figure) {}

  /** Writes its lines into `vectors` from index `at`, and returns the index after them. */
  trace(x: number, y: number, vectors: Vector[], at: number): number {
    if (x !== this.x || y !== this.y) {
      this.x = x;
      this.y = y;
      this.lines = undefined;
      return this.figure.trace(x, y, vectors, at);
    }
    this.lines ??= this.figure.linesAt(x, y);
    const { lines } = this;
    for (let i = 0; i < lines.length; i++) vectors[at++] = lines[i];
    return at;
  }
}
