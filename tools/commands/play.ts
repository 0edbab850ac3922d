import { type Command, InvalidArgumentError } from "commander";

const highestPort = 65_535;

function portNumber(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= highestPort) return Number(text);
  throw new InvalidArgumentError(`A port is a whole number from 0 to ${highestPort}.`);
}

export function declarePlay(program: Command): void {
  program
    .command("play")
    .description("serve the page on 127.0.0.1 and print its address")
    .option("--port <number>", "the port, or 0 for any free one (default: 1978, or the next that is free)", portNumber)
    .option("--roms <set>", "a ROM image or art folder; the page reloads whenever it changes")
    .addHelpText("after", "\nExamples:\n  coinop play\n  coinop play --roms my-art --port 8080")
    .action(async (options) => (await import("../play/server.ts")).play(options));
}
