import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { coinop, commandFile, scratchFolder } from "../support/command.ts";

const forEver = ["run", "invaders", "--frames", "100000000"];

function shell(line, cwd) {
  const script = `set -o pipefail; coinop() { "$0" "${commandFile}" "$@"; }; ${line}`;
  return spawnSync("bash", ["-c", script, process.execPath], { cwd, encoding: "utf8" });
}

function folderWithOld(name) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, name), "old");
  const contents = () => readdirSync(cwd).map((file) => [file, readFileSync(join(cwd, file), "utf8")]);
  return { cwd, contents };
}

describe.skipIf(process.platform === "win32")("a run that is cut short", () => {
  it("ends quietly when the reader of its trace leaves", () => {
    const { status, stdout, stderr } = shell(`coinop ${forEver.join(" ")} --trace - | head -n 2`);
    expect([status, stderr]).toEqual([0, ""]);
    expect(stdout.trimEnd().split("\n").map(JSON.parse)).toMatchObject([{ frame: 0 }, { frame: 1 }]);
  });

  it.each(["--trace", "--png"])("by Ctrl-C leaves the old %s file whole, and nothing else", async (flag) => {
    const { cwd, contents } = folderWithOld("out");
    const child = spawn(process.execPath, [commandFile, ...forEver, flag, "out"], { cwd });
    await vi.waitUntil(() => readdirSync(cwd).length > 1, { timeout: 30_000 });
    child.kill("SIGINT");
    expect(await once(child, "exit")).toEqual([130, null]);
    expect(contents()).toEqual([["out", "old"]]);
  });

  it.each(["--trace", "--png"])("by running out of room says so, and leaves the old %s file whole", (flag) => {
    const { cwd, contents } = folderWithOld("out");
    const { status, stderr } = shell(`ulimit -f 0; coinop run invaders ${flag} out`, cwd);
    expect([status, stderr]).toEqual([2, "coinop: cannot write out: file too large\n"]);
    expect(contents()).toEqual([["out", "old"]]);
  });
});

it.skipIf(process.platform === "win32")("a file sent down a pipe has nothing added to it", () => {
  const line = "coinop run invaders --wav file.wav && coinop run invaders --wav /dev/stdout | cmp - file.wav";
  expect(shell(line, scratchFolder())).toMatchObject({ status: 0, stderr: "" });
});

it("a recording of half a million inputs opens in a heap of 120 MB", () => {
  const inputs = Array.from({ length: 500_000 }, (_, frame) => [frame, [frame % 2 ? "left" : "fire"]]);
  const path = join(scratchFolder(), "long.json");
  writeFileSync(path, JSON.stringify({ format: 1, game: "asteroids", frames: inputs.length, inputs }));
  const env = { ...process.env, NODE_OPTIONS: "--max-old-space-size=120" };
  expect(coinop(["run", path, "--frames", "1"], { env })).toMatchObject({ status: 0, stderr: "" });
});

it("a long traced run fits in a heap far smaller than its trace", () => {
  const env = { ...process.env, NODE_OPTIONS: "--max-old-space-size=24" };
  const args = ["run", "invaders", "--frames", "300000", "--trace", join(scratchFolder(), "trace.jsonl")];
  expect(coinop(args, { env })).toMatchObject({ status: 0, stderr: "" });
});
