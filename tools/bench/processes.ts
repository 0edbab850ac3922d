import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median } from "../../src/footage/median.ts";

export const commandFile = "dist/command/coinop.js";

/** Loaded into a process, it writes that process's peak memory in kilobytes to a fourth pipe. */
const memoryProbe = `data:text/javascript,import { writeSync } from "node:fs";
  process.on("exit", () => writeSync(3, String(process.resourceUsage().maxRSS)));`;

function runNode(args: readonly string[]): { seconds: number; probed: string } {
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, args, { stdio: ["ignore", "ignore", "pipe", "pipe"] });
  if (status !== 0) throw new Error(`node ${args.join(" ")} ended with ${status}: ${output[2]}`);
  return { seconds: (performance.now() - start) / 1000, probed: String(output[3]) };
}

/** Seconds by the clock that Node takes with these arguments: the median of several runs. */
export function nodeSeconds(args: readonly string[], runs = 3): number {
  return median(Array.from({ length: runs }, () => runNode(args).seconds));
}

export function commandSeconds(args: readonly string[], runs?: number): number {
  return nodeSeconds([commandFile, ...args], runs);
}

/** One run of the command. The memory is its own peak resident size, without that of any ffmpeg it starts. */
export function commandCost(args: readonly string[]): { seconds: number; megabytes: number } {
  const { seconds, probed } = runNode(["--import", memoryProbe, commandFile, ...args]);
  return { seconds, megabytes: Number(probed) / 1024 };
}

let folder: string | undefined;

/** A path in a folder that goes when the benchmark ends. */
export function scratchFile(name: string): string {
  if (folder === undefined) {
    const made = mkdtempSync(join(tmpdir(), "coinop-bench-"));
    process.on("exit", () => rmSync(made, { recursive: true, force: true }));
    folder = made;
  }
  return join(folder, name);
}
