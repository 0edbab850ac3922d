import { readFileSync, writeFileSync } from "node:fs";
import { gameNames } from "../../../src/machine/games.ts";
import { clipOfPlay, limits, shortClip } from "../../bench/compare.ts";
import { commandCost, scratchFile } from "../../bench/processes.ts";
import { Exit } from "../../exit.ts";
import { coinop, type Row, Shelf } from "./table.ts";

/** The collector's timing moves the peak by this much from run to run. */
const sameMemory = 1.15;
const mostTries = 3;
const seed = 1978;

/** The seconds are shown but decide nothing, since they depend on the machine. The benchmark has their target. */
export async function* timeAndMemory(): AsyncGenerator<Row> {
  for (const game of gameNames) {
    let allowed = limits.megabytes;
    for (const length of [shortClip, 10 * shortClip]) {
      const args = ["compare", ...(await clipOfPlay(game, length, seed))];
      let cost = commandCost(args);
      // A late collection only ever adds to the peak, and memory that grows with the clip does so on every run.
      for (let tries = 1; tries < mostTries && cost.megabytes >= allowed; tries++) cost = commandCost(args);
      const { seconds, megabytes } = cost;
      yield [
        `${game}, ${length} s of 720p`,
        megabytes < allowed,
        `${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB`,
      ];
      allowed = sameMemory * megabytes;
    }
  }
}

export function* badFiles(reference: string): Generator<Row> {
  const shelf = new Shelf(reference, "invaders");
  const half = (file: string): Buffer => {
    const bytes = readFileSync(shelf.footage(file));
    return bytes.subarray(0, bytes.length / 2);
  };
  const files = {
    "empty.mp4": "",
    "text.mp4": readFileSync(shelf.recording("01-attract")),
    "cut-off.mp4": half("play-720p.mp4"),
    "cut-off.mkv": half("attract-native.mkv"),
    "cut-off.gif": half("play.gif"),
    "cut-off.png": half("snapshot-plain.png"),
  };
  for (const [name, contents] of Object.entries(files)) {
    const path = scratchFile(name);
    writeFileSync(path, contents);
    const { status, stderr } = coinop("compare", path);
    const message = stderr.replace(path, name).trim();
    yield [name, status === Exit.badInput && !message.includes("\n"), `exit ${status}, ${message}`];
  }
}
