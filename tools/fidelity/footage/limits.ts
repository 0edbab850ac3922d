import { readFileSync, writeFileSync } from "node:fs";
import { gameNames } from "../../../src/machine/games.ts";
import { clipOfPlay, limits, shortClip } from "../../bench/compare.ts";
import { commandMegabytes, commandSeconds, scratchFile } from "../../bench/processes.ts";
import { Exit } from "../../exit.ts";
import { coinop, type Row, Shelf } from "./table.ts";

/** The collector's timing moves the peak by this much from run to run. */
const sameMemory = 1.15;
const aboutTenTimes = 12;

export async function* timeAndMemory(): AsyncGenerator<Row> {
  for (const game of gameNames) {
    const measure = async (length: number): Promise<[seconds: number, megabytes: number, said: string]> => {
      const args = ["compare", ...(await clipOfPlay(game, length))];
      const [seconds, megabytes] = [commandSeconds(args, 1), commandMegabytes(args)];
      return [seconds, megabytes, `${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB`];
    };
    const [short, long] = [await measure(shortClip), await measure(10 * shortClip)];
    yield [`${game}, ${shortClip} s of 720p`, short[0] < limits.seconds && short[1] < limits.megabytes, short[2]];
    yield [
      `${game}, ten times as long`,
      long[0] < aboutTenTimes * short[0] && long[1] < sameMemory * short[1],
      long[2],
    ];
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
