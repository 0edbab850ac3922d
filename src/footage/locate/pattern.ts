import type { Rectangle } from "../../hardware/monitor.ts";
import { along, type Fit } from "../geometry.ts";
import { correlation, lightInCells } from "./cells.ts";
import type { Plate } from "./plate.ts";

/** Something lit, such as a letter or a stroke: its edges on the screen, and how much light it has beside the others. */
export type Mark = readonly [left: number, top: number, right: number, bottom: number, weight: number];

/** The dark space around the marks, in screen pixels. Where it is 0, anything may be there. */
export type Margins = readonly [left: number, above: number, right: number, below: number];

/** How far a capture is taken to spread a point, in its own pixels. */
const spread = 1.5;
/** The same in screen pixels, for footage that was small once and has been enlarged. */
const leastSpread = 0.8;
/** The expected light is worked out for this many scales in each doubling. */
const scalesPerOctave = 4;
/** With more than this share of it cut off at a side, a pattern is not expected to be seen. */
const mostCutOff = 0.35;
/** A sliver of the top or bottom of a line of text still matches, and no fit gains by dragging more of it into view. */
const allButASliver = 0.9;

/** For each cell between these edges, the share that a mark covers once it is spread over a box `blur` wide. */
function coverage(edges: readonly number[], from: number, to: number, blur: number): number[] {
  const ramp = (t: number): number => (t <= -blur / 2 ? 0 : t >= blur / 2 ? t : (t + blur / 2) ** 2 / (2 * blur));
  const upTo = (edge: number): number => ramp(edge - from) - ramp(edge - to);
  return edges.slice(1).map((end, cell) => (upTo(end) - upTo(edges[cell])) / (end - edges[cell]));
}

function edgesOf(places: readonly number[], before: number, after: number): number[] {
  return [...new Set([...places, Math.min(...places) - before, Math.max(...places) + after])].sort((a, b) => a - b);
}

/** Whether a row of cells is evenly lit from end to end, and brighter than the row next to it, as a window's frame is. */
function isBar(cells: Float64Array, row: number, next: number, length: number): boolean {
  let least = Infinity;
  let own = 0;
  let sum = 0;
  for (let cell = 0; cell < length; cell++) {
    least = Math.min(least, cells[row * length + cell]);
    own += cells[row * length + cell];
    sum += cells[next * length + cell];
  }
  return least > Math.max(sum, own / 2) / length;
}

/** Marks with darkness around and between them. It knows where letters are, but not how they are drawn. */
export class Pattern {
  /** The marks without their margins. */
  readonly box: Rectangle;
  /** Every edge of every mark, which together cut the pattern into cells. */
  private readonly columns: number[];
  private readonly rows: number[];
  private readonly expectedByScale = new Map<number, Float64Array>();

  constructor(
    private readonly marks: readonly Mark[],
    [left, above, right, below]: Margins,
  ) {
    const xs = marks.flatMap((mark) => [mark[0], mark[2]]);
    const ys = marks.flatMap((mark) => [mark[1], mark[3]]);
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    this.box = { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
    this.columns = edgesOf(xs, left, right);
    this.rows = edgesOf(ys, above, below);
  }

  /** Whether the picture has enough of it to judge by. */
  inView({ width, height }: Plate, { x, y }: Fit, mostCutOffInY = mostCutOff): boolean {
    const { box } = this;
    return (
      along(x, box.x + mostCutOff * box.width) >= 0 &&
      along(x, box.x + (1 - mostCutOff) * box.width) <= width &&
      along(y, box.y + mostCutOffInY * box.height) >= 0 &&
      along(y, box.y + (1 - mostCutOffInY) * box.height) <= height
    );
  }

  /** The correlation between the light in its cells and the light expected there: from 0 to 1, and 0 out of view. */
  likeness(plate: Plate, fit: Fit): number {
    if (!this.inView(plate, fit, allButASliver)) return 0;
    const cells = lightInCells(plate, fit, this.columns, this.rows);
    const across = this.columns.length - 1;
    const down = this.rows.length - 1;
    const first = isBar(cells, 0, 1, across) ? 1 : 0;
    const end = isBar(cells, down - 1, down - 2, across) ? down - 1 : down;
    return Math.max(correlation(cells, this.expected(fit), this.columns, first, end), 0);
  }

  /** The light to expect in each cell of a capture at this scale. */
  private expected(fit: Fit): Float64Array {
    const stepX = Math.round(Math.log2(fit.x.scale) * scalesPerOctave);
    const stepY = Math.round(Math.log2(fit.y.scale) * scalesPerOctave);
    const key = (stepX << 16) + stepY;
    const known = this.expectedByScale.get(key);
    if (known) return known;
    const blur = (step: number): number => Math.max(spread / 2 ** (step / scalesPerOctave), leastSpread);
    const cells = new Float64Array((this.columns.length - 1) * (this.rows.length - 1));
    for (const [left, top, right, bottom, weight] of this.marks) {
      const across = coverage(this.columns, left, right, blur(stepX));
      let cell = 0;
      for (const down of coverage(this.rows, top, bottom, blur(stepY))) {
        for (const share of across) cells[cell++] += weight * down * share;
      }
    }
    this.expectedByScale.set(key, cells);
    return cells;
  }
}
