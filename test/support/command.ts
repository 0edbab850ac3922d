import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const commandFile = fileURLToPath(new URL("../../dist/command/coinop.js", import.meta.url));

/** Runs the built command as a user would. */
export function coinop(args, options = {}) {
  return spawnSync(process.execPath, [commandFile, ...args], { encoding: "utf8", maxBuffer: 1 << 28, ...options });
}

/** An empty folder that goes when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "coinop-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
