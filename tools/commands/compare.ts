import type { Command } from "commander";
import type { CompareOptions } from "../compare/compare.ts";

/** Adds the argument and options of a subcommand that lines footage up with a run. */
export function readingFootage(command: Command): Command {
  return command
    .argument("<FOOTAGE>", "a screenshot, GIF or video, or a folder of numbered PNGs")
    .option("--recording <FILE>", "the inputs that were played (default: none, which is attract mode)")
    .option("--roms <SET>", "a ROM image or an art folder (default: the built-in art)")
    .option("--playfield <X,Y,W,H>", "where the screen is in the picture (default: search)")
    .option("--rotation <DEGREES>", "0, 90, 180 or 270, clockwise from upright (default: search)")
    .option("--first-frame <N>", "our frame for the first picture (default: search)")
    .option("--from <TIME>", "start this far in, as seconds or MM:SS")
    .option("--to <TIME>", "stop at this time");
}

export function declareCompare(program: Command): void {
  readingFootage(program.command("compare"))
    .description("compare our frames with footage of the original")
    .option("--game <GAME>", "invaders or asteroids (default: search)")
    .option("--report <FILE>", "write an HTML page to scrub through")
    .option("--json", "print one JSON object")
    .addHelpText(
      "after",
      `
Exit status: 0 a match, 1 a difference or no frame that matches, 2 no game found or bad input.

Examples:
  coinop compare attract.mp4
  coinop compare play.mkv --recording game.json --roms my-art --report report.html
  coinop compare long.mp4 --from 1:30 --to 1:50 --json`,
    )
    .action(async (footage: string, options: CompareOptions) => {
      process.exitCode = await (await import("../compare/compare.ts")).compareFootage(footage, options);
    });
}
