#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { version } from "../package.json";
import { InputError } from "../src/machine/input-error.ts";
import { declareCompare } from "./commands/compare.ts";
import { declarePlay } from "./commands/play.ts";
import { declareRoms } from "./commands/roms.ts";
import { declareRun } from "./commands/run.ts";
import { Exit } from "./exit.ts";

const complain = (message: string): void => console.error(`coinop: ${message}`);

const program = new Command("coinop")
  .description("Space Invaders and Asteroids on virtual arcade hardware")
  .version(version)
  .configureOutput({
    outputError: (text) =>
      complain(
        text
          .replace(/^error: /, "")
          .trim()
          .replaceAll("\n", " "),
      ),
  })
  .exitOverride();

// Each file in commands/ declares one subcommand here, and imports its work only when it runs.
declarePlay(program);
declareCompare(program);
declareRoms(program);
declareRun(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? Exit.done : Exit.badInput;
  else if (error instanceof InputError) {
    complain(error.message);
    process.exitCode = Exit.badInput;
  } else throw error;
}
