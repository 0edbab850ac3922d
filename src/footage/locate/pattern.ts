import type { Rectangle } from "../../hardware/monitor.ts";
import { along, clamp, type Fit } from "../geometry.ts";
import type { Plate } from "./plate.ts";

/** Something lit, such as a letter: its edges on the screen, and how much light it has beside its neighbours. */
export type Mark = readonly [left: number, right: number, weight: number];

/** The dark space around a row of marks, in screen pixels. Where it is 0, anything may be there. */
export type Margins = readonly [left: number, above: number, right: number, below: number];

/** How far a capture is taken to spread a point, in its own pixels. */
const spread = 1.5;
/** Differences of about this many levels of light are not evidence of anything. */
const faintest = 0.7;
const mostEdges = 64;

const xs = new Float64Array(mostEdges);
const corners = new Float64Array(mostEdges);
const cells = new Float64Array(mostEdges * mostEdges);

/** The mean, in each cell, of the cells' values spread over a box `blur` wide. */
function blurred(edges: readonly number[], values: readonly number[], blur: number): number[] {
  const ramp = (t: number): number => (t <= -blur / 2 ? 0 : t >= blur / 2 ? t : (t + blur / 2) ** 2 / (2 * blur));
  return values.map((_, cell) => {
    const [from, to] = [edges[cell], edges[cell + 1]];
    const past = (edge: number): number => ramp(to - edge) - ramp(from - edge);
    return values.reduce((sum, value, at) => sum + value * (past(edges[at]) - past(edges[at + 1])), 0) / (to - from);
  });
}

/** The cells of a pattern in one direction. */
class Profile {
  readonly edges: number[];
  private readonly values: number[] = [];
  private readonly byBlur: number[][] = [];

  constructor(marks: readonly Mark[], before: number, after: number) {
    this.edges = [marks[0][0] - before];
    const extend = (edge: number, value: number): void => {
      if (edge <= this.edges[this.values.length]) return;
      this.edges.push(edge);
      this.values.push(value);
    };
    for (const [from, to, weight] of marks) {
      extend(from, 0);
      extend(to, weight);
    }
    extend(marks[marks.length - 1][1] + after, 0);
  }

  /** The light to expect in each cell of a capture at this scale. */
  expected(scale: number): number[] {
    const quarters = Math.ceil((4 * spread) / scale);
    this.byBlur[quarters] ??= blurred(this.edges, this.values, quarters / 4);
    return this.byBlur[quarters];
  }
}

/** Fills `cells`, row by row, with the mean light between these edges. A cell that is off the picture gets NaN. */
function sample(plate: Plate, fit: Fit, columns: readonly number[], rows: readonly number[]): void {
  let top = clamp(along(fit.y, rows[0]), 0, plate.height);
  for (let edge = 0; edge < columns.length; edge++) {
    xs[edge] = clamp(along(fit.x, columns[edge]), 0, plate.width);
    corners[edge] = plate.upTo(xs[edge], top);
  }
  for (let row = 1, cell = 0; row < rows.length; row++) {
    const bottom = clamp(along(fit.y, rows[row]), 0, plate.height);
    for (let edge = 0, before = 0; edge < columns.length; edge++) {
      const corner = plate.upTo(xs[edge], bottom);
      const strip = corner - corners[edge];
      if (edge > 0) {
        const area = (xs[edge] - xs[edge - 1]) * (bottom - top);
        cells[cell++] = area > 0.01 ? (strip - before) / area : NaN;
      }
      corners[edge] = corner;
      before = strip;
    }
    top = bottom;
  }
}

/** Whether a row of `cells` is lit from end to end beside the row next to it, as a window's frame is. */
function isBar(row: number, next: number, length: number): boolean {
  let least = Infinity;
  let sum = 0;
  for (let cell = 0; cell < length; cell++) {
    least = Math.min(least, cells[row * length + cell]);
    sum += cells[next * length + cell];
  }
  return least > sum / length;
}

/** A row of marks with darkness around and between them. It knows where letters are, but not how they are drawn. */
export class Pattern {
  /** The marks without their margins. */
  readonly box: Rectangle;
  private readonly columns: Profile;
  private readonly rows: Profile;

  /** The light in a cell is its column's weight times its row's. */
  constructor(columns: readonly Mark[], rows: readonly Mark[], [left, above, right, below]: Margins) {
    const [x, y] = [columns[0][0], rows[0][0]];
    this.box = { x, y, width: columns[columns.length - 1][1] - x, height: rows[rows.length - 1][1] - y };
    this.columns = new Profile(columns, left, right);
    this.rows = new Profile(rows, above, below);
  }

  /** Whether the picture has enough of it to judge by. */
  inView({ width, height }: Plate, { x, y }: Fit): boolean {
    const { box } = this;
    return (
      along(x, box.x + 0.35 * box.width) >= 0 &&
      along(x, box.x + 0.65 * box.width) <= width &&
      along(y, box.y + 0.35 * box.height) >= 0 &&
      along(y, box.y + 0.65 * box.height) <= height
    );
  }

  /** The correlation between the light in its cells and the light expected there: at most 1, and 0 out of view. */
  likeness(plate: Plate, fit: Fit): number {
    if (!this.inView(plate, fit)) return 0;
    const across = this.columns.expected(fit.x.scale);
    const down = this.rows.expected(fit.y.scale);
    sample(plate, fit, this.columns.edges, this.rows.edges);
    const first = isBar(0, 1, across.length) ? 1 : 0;
    const end = down.length - (isBar(down.length - 1, down.length - 2, across.length) ? 1 : 0);
    let count = 0;
    let seen = 0;
    let wanted = 0;
    let seenSquared = 0;
    let wantedSquared = 0;
    let product = 0;
    for (let row = first; row < end; row++) {
      for (let column = 0; column < across.length; column++) {
        const light = cells[row * across.length + column];
        if (Number.isNaN(light)) continue;
        const expected = across[column] * down[row];
        count++;
        seen += light;
        wanted += expected;
        seenSquared += light * light;
        wantedSquared += expected * expected;
        product += light * expected;
      }
    }
    const seenSpread = seenSquared - (seen * seen) / count + count * faintest ** 2;
    const wantedSpread = wantedSquared - (wanted * wanted) / count;
    return wantedSpread > 1e-6 ? (product - (seen * wanted) / count) / Math.sqrt(seenSpread * wantedSpread) : 0;
  }
}
