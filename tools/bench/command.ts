import { writeFileSync } from "node:fs";
import { devNull } from "node:os";
import { framesPerSecond, type GameName, gameNames } from "../../src/machine/games.ts";
import { randomPlay } from "../../src/machine/random-play.ts";
import type { Benchmark, Suite } from "./measure.ts";
import { commandCost, commandSeconds, nodeSeconds, scratchFile } from "./processes.ts";
import { seed } from "./runs.ts";

const shortRun = 600;
const startUpRuns = 15;
const secondsPerDay = 24 * 3600;

/** What is written, and the frames of the long run: about a second's work or more. */
const outputs = [
  { flag: "--png", file: "last.png", frames: 1_000_000 },
  { flag: "--trace", file: "trace.jsonl", frames: 200_000 },
  { flag: "--trace", file: "trace.jsonl.gz", frames: 200_000 },
  { flag: "--wav", file: "sound.wav", frames: 36_000 },
  { flag: "--video", file: "clip.gif", frames: 3600 },
  { flag: "--video", file: "clip.mp4", frames: 3600 },
];

function seededPlay(game: GameName, frames: number): string[] {
  const file = scratchFile("play.json");
  writeFileSync(file, JSON.stringify(randomPlay(game, frames, seed)));
  return ["run", file];
}

function rowsOf(game: GameName): Benchmark[] {
  const row = (name: string, unit: string, measure: () => number, target?: number): Benchmark => ({
    name: `run ${game} ${name}`,
    unit,
    measure,
    target,
  });
  const startUp = (): number =>
    commandSeconds(["run", game, "--frames", `${shortRun}`, "--png", scratchFile("last.png")], startUpRuns) -
    nodeSeconds(["--eval", ""], startUpRuns);
  const expecting = (frames: number): number => {
    const play = seededPlay(game, frames);
    commandSeconds([...play, "--trace", scratchFile("expected.gz")], 1);
    return frames / commandSeconds([...play, "--expect", scratchFile("expected.gz")]);
  };
  const traced = (frames: number): number =>
    commandCost(["run", game, "--frames", `${frames}`, "--trace", devNull]).megabytes;
  const day = Math.round(secondsPerDay * framesPerSecond(game));
  return [
    row(`--frames ${shortRun} --png, over an empty Node`, "s", startUp, 0.15),
    ...outputs.flatMap(({ flag, file, frames }) => {
      const seconds = (frames: number): number =>
        commandSeconds([...seededPlay(game, frames), flag, scratchFile(file)]);
      return [
        row(`${flag} ${file}, ${shortRun} frames`, "s", () => seconds(shortRun)),
        row(`${flag} ${file}, ${frames} frames`, "frames/s", () => frames / seconds(frames)),
      ];
    }),
    row("--expect, 200000 frames", "frames/s", () => expecting(200_000)),
    row("with a day-long recording", "s", () => commandSeconds(seededPlay(game, day), 1)),
    ...[10_000, 10_000_000].map((frames) => row(`--trace, ${frames} frames`, "MB", () => traced(frames))),
  ];
}

/** Whole processes by the clock, start-up included. */
export const commandSuite: Suite = () => gameNames.flatMap(rowsOf);
