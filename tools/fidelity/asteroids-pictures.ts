import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { decodePng } from "../../src/art/png.ts";
import { loadRoms } from "../../src/art/rom-set.ts";
import { loadRecording } from "../../src/files/input.ts";
import type { Vector } from "../../src/hardware/monitor.ts";
import { beamSpace } from "../../src/hardware/vector-monitor.ts";
import type { Machine } from "../../src/machine/machine.ts";
import { Replay } from "../../src/machine/replay.ts";

/** The maker's copyright line, which Coinop leaves out, in beam coordinates. */
const copyright = { left: 400, right: 580, bottom: 126, top: 138, vectors: 49 };
/** The original's beam glows this much between the strokes of a bright score. */
const glow = 2;
/** Single strokes of the original's shapes are this much brighter or dimmer than the rest. */
const brightnessTolerance = 1;

function inCopyrightBox(x: number, y: number): boolean {
  return x >= copyright.left && x <= copyright.right && y >= copyright.bottom && y <= copyright.top;
}

/** Takes out the copyright line alone, so that a rock which drifts through its box is still compared. */
function withoutCopyright(vectors: readonly Vector[]): Vector[] {
  const boxed = vectors.map(([x0, y0, x1, y1]) => inCopyrightBox(x0, y0) && inCopyrightBox(x1, y1));
  const end = boxed.lastIndexOf(true) + 1;
  return vectors.filter((_, i) => !(boxed[i] && i >= end - copyright.vectors));
}

function sameVector(ours: Vector | undefined, theirs: Vector | undefined): boolean {
  if (!(ours && theirs)) return false;
  return ours.every((value, i) => Math.abs(value - theirs[i]) <= (i === 4 ? brightnessTolerance : 0));
}

/** Compared one by one, in drawing order. */
function wrongVectors({ vectors }: Machine, file: string): number {
  const listed: Vector[] = JSON.parse(readFileSync(file, "utf8"));
  const expected = withoutCopyright(listed.filter((vector) => vector[4] > glow));
  const length = Math.max(vectors.length, expected.length);
  return Array.from({ length }).filter((_, i) => !sameVector(vectors[i], expected[i])).length;
}

function wrongPixels({ screen, cabinet }: Machine, file: string): number {
  const { window } = cabinet.tube;
  const { data } = decodePng(readFileSync(file));
  let wrong = 0;
  for (let row = 0; row < window.height; row++) {
    for (let column = 0; column < window.width; column++) {
      const [x, y] = [window.x + column, window.y + row];
      const lit = data[4 * (row * window.width + column)] > 0 ? 1 : 0;
      if (screen.get(x, y) !== lit && !inCopyrightBox(x, beamSpace - 1 - y)) wrong++;
    }
  }
  return wrong;
}

/** With the original's shapes, every reference picture must match in vectors and in pixels. */
export async function checkAsteroidsPictures(reference: string): Promise<boolean> {
  const runs = join(reference, "asteroids", "runs");
  const roms = loadRoms(join(reference, "asteroids", "art"));
  const print = (name: string, cells: readonly (string | number)[], verdict = ""): void =>
    console.log(name.padEnd(34), ...cells.map((cell) => String(cell).padStart(15)), verdict);
  console.log();
  print("asteroids pictures", ["frame", "wrong vectors", "wrong pixels"]);
  const verdicts: boolean[] = [];
  for (const folder of readdirSync(runs)
    .filter((name) => name.endsWith(".frames"))
    .sort()) {
    const run = basename(folder, ".frames");
    const replay = new Replay(loadRecording(join(runs, `${run}.json`)), roms);
    for (const png of readdirSync(join(runs, folder))
      .filter((name) => name.endsWith(".png"))
      .sort()) {
      const frame = basename(png, ".png");
      const machine = replay.runTo(Number(frame) + 1);
      const picture = join(runs, folder, frame);
      const wrong = [wrongVectors(machine, `${picture}.vectors.json`), wrongPixels(machine, `${picture}.png`)];
      const same = wrong.every((count) => count === 0);
      verdicts.push(same);
      print(run, [Number(frame), ...wrong], same ? "ok" : "FAILED");
    }
  }
  const matching = verdicts.filter(Boolean).length;
  const passed = matching > 0 && matching === verdicts.length;
  console.log(`${matching} of ${verdicts.length} pictures match ${passed ? "ok" : "FAILED"}`);
  return passed;
}
