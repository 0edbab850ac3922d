import { execFileSync, spawnSync } from "node:child_process";
import { describe } from "vitest";
import { ffmpegProgram } from "../../src/files/ffmpeg.ts";

const present = spawnSync(ffmpegProgram(), ["-version"]).status === 0;

/** A `describe` that is reported as skipped where there is no ffmpeg. In CI it runs, and fails, all the same. */
export const needsFfmpeg = describe.skipIf(!present && !process.env.CI);

/** Runs ffmpeg to its end, with `input` on its stdin, and gives its stdout. */
export function ffmpeg(args, input = undefined) {
  return execFileSync(ffmpegProgram(), ["-v", "error", "-y", ...args], { input, maxBuffer: 1 << 28 });
}
