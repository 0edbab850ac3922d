import { readFileSync } from "node:fs";
import { join } from "node:path";
import { openFootage } from "../../src/footage/decode.ts";
import { readFleet } from "../../src/footage/fleet.ts";
import { type Location, locate, type Playfield } from "../../src/footage/locate.ts";
import { PaceMeter } from "../../src/footage/pace.ts";
import { Reducer } from "../../src/footage/reduce.ts";

/** An entry of wild/index.json. Its figures are model-labelled. */
interface Label extends Location {
  readonly file: string;
  readonly playfieldTolerancePx: number;
  readonly invadersAlive?: number | null;
  readonly invadersByRow?: readonly number[];
  readonly approxSpeed?: number | null;
}

const edgeTolerance = 0.015;
const leastFound = 16;
/** The labelled speeds are given to a tenth, from a few steps. */
const speedTolerance = 0.1;

/** How far out the worst edge is, beyond `slack` pixels, as a share of the playfield's size in that direction. */
export function edgeError(found: Playfield, wanted: Playfield, slack = 0): number {
  const errors = [0, 1].flatMap((axis) => {
    const [near, size] = [found[axis] - wanted[axis], wanted[axis + 2]];
    return [near, near + found[axis + 2] - size].map((off) => Math.max(Math.abs(off) - slack, 0) / size);
  });
  return Math.max(...errors);
}

export const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;

/** Whether the file's playfield was found, whether its fleet was measured right, and the words for both. */
async function judge(folder: string, label: Label): Promise<{ found: boolean; measured: boolean; notes: string[] }> {
  const footage = await openFootage(join(folder, label.file));
  const location = await locate(footage);
  const counted = typeof label.invadersAlive === "number";
  if (location?.game !== label.game || location.rotation !== label.rotation) {
    return { found: false, measured: !counted, notes: [`found ${JSON.stringify(location)}`] };
  }
  const found = edgeError(location.playfield, label.playfield, label.playfieldTolerancePx) <= edgeTolerance;
  const notes = [`edges ${percent(edgeError(location.playfield, label.playfield))}`];
  if (label.game !== "invaders") return { found, measured: true, notes };

  const reducer = new Reducer(location, footage.width, footage.height);
  const meter = new PaceMeter(reducer.visible);
  for await (const picture of footage.pictures()) {
    const screen = reducer.reduce(picture);
    meter.add(screen, picture.time);
    if (!footage.still) continue;
    const { alive, byRow, whole } = readFleet(screen, reducer.visible);
    const rightRows = `${label.invadersByRow ?? byRow}` === `${byRow}`;
    notes.push(`${alive} invaders ${whole ? `of ${label.invadersAlive}` : "in view"}`);
    return { found, measured: (whole ? alive : null) === label.invadersAlive && rightRows, notes };
  }
  const { speed } = meter.result();
  notes.push(`speed ${speed?.toFixed(3)}, labelled ${label.approxSpeed}`);
  const measured = !label.approxSpeed || Math.abs((speed ?? Infinity) - label.approxSpeed) <= speedTolerance;
  return { found, measured, notes };
}

/** Strangers' captures, read with no hints. */
export async function checkWild(reference: string): Promise<boolean> {
  const folder = join(reference, "wild");
  const labels: Label[] = JSON.parse(readFileSync(join(folder, "index.json"), "utf8")).files;
  let [found, measured] = [0, true];
  console.log("\nwild footage");
  for (const label of labels) {
    const result = await judge(folder, label);
    found += Number(result.found);
    measured &&= result.measured;
    const verdict = !result.measured ? "FAILED" : result.found ? "ok" : "missed";
    console.log(label.file.padEnd(50), result.notes.join(", ").padEnd(44), verdict);
  }
  const passed = found >= leastFound && measured;
  console.log(`${found} of ${labels.length} playfields found`.padEnd(95), passed ? "ok" : "FAILED");
  return passed;
}
