import type { Command } from "commander";
import type { RunOptions } from "../run/run.ts";

export function declareRun(program: Command): void {
  program
    .command("run")
    .description("run a game or replay a recording, with no window")
    .argument("<GAME|RECORDING>", "a game's name for its attract mode, or a recording file")
    .option("--frames <N>", "how many frames to run (default: the whole recording or expected trace, or else 600)")
    .option("--set <NAME=VALUE>", "set a switch; can be given several times", (one, all: string[] = []) => [
      ...all,
      one,
    ])
    .option("--roms <SET>", "a ROM image or an art folder")
    .option("--png <FILE>", "write the last frame")
    .option("--video <FILE>", "write a .gif or an .mp4 (needs ffmpeg)")
    .option("--wav <FILE>", "write the sound")
    .option("--trace <FILE>", "write a line of JSON a frame; - for standard output")
    .option("--expect <TRACE>", "name the first frame and field that differ from a trace, gzipped or not")
    .addHelpText(
      "after",
      `
Examples:
  coinop run invaders --frames 1100 --png demo.png
  coinop run asteroids --set rules=arcade --video attract.gif
  coinop run game.json --expect game.trace.jsonl.gz`,
    )
    .action(async (source: string, options: RunOptions) => {
      process.exitCode = await (await import("../run/run.ts")).run(source, options);
    });
}
