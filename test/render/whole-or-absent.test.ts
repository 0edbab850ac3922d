import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { coinop, commandFile, scratchFolder } from "../support/command.ts";
import { needsFfmpeg } from "../support/ffmpeg.ts";

const posix = process.platform !== "win32";
const optionFor = (name) => (name.endsWith(".wav") ? "--wav" : "--video");

/** A folder with an earlier file of that name, and a check that it still holds just that. */
function earlier(name) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, name), "earlier");
  const expectUntouched = () => {
    expect(readdirSync(cwd)).toEqual([name]);
    expect(readFileSync(join(cwd, name), "utf8")).toBe("earlier");
  };
  return { cwd, expectUntouched };
}

function expectOneLine(result, message) {
  expect(result).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(/^coinop: .*\n$/) });
  expect(result.stderr).toMatch(message);
}

function survivesTrouble(name) {
  it.runIf(posix)(`${name} is left as it was by Ctrl-C`, async () => {
    const { cwd, expectUntouched } = earlier(name);
    const args = [commandFile, "run", "invaders", "--frames", "2000000", optionFor(name), name];
    const command = spawn(process.execPath, args, { cwd });
    onTestFinished(() => void command.kill());
    const isUnderWay = () => readdirSync(cwd).some((file) => statSync(join(cwd, file)).size > 20);
    await vi.waitUntil(isUnderWay, { timeout: 50_000, interval: 10 });
    command.kill("SIGINT");
    expect((await once(command, "close"))[0]).toBe(130);
    expectUntouched();
  });

  it.runIf(posix)(`${name} is left as it was when there is no room for the new one`, () => {
    const { cwd, expectUntouched } = earlier(name);
    const args = [process.execPath, commandFile, "run", "invaders", "--frames", "300", optionFor(name), name];
    const result = spawnSync("sh", ["-c", 'ulimit -f 4; exec "$@"', "sh", ...args], { cwd, encoding: "utf8" });
    expectOneLine(result, `cannot write ${name}`);
    expectUntouched();
  });

  it.runIf(existsSync("/dev/full"))(`a full disk under ${name} is reported`, () => {
    const cwd = scratchFolder();
    symlinkSync("/dev/full", join(cwd, name));
    const result = coinop(["run", "invaders", "--frames", "10", optionFor(name), name], { cwd });
    expectOneLine(result, /no space left on device/i);
  });
}

describe("a WAV file", () => survivesTrouble("a.wav"));

needsFfmpeg("a video", () => {
  survivesTrouble("a.gif");
  survivesTrouble("a.mp4");

  it("is given up, and ffmpeg with it, when another output fails", () => {
    const { cwd, expectUntouched } = earlier("a.mp4");
    expectOneLine(coinop(["run", "invaders", "--video", "a.mp4", "--wav", "a.mp3"], { cwd, timeout: 50_000 }), "a.mp3");
    expectUntouched();
  });
});

describe.runIf(posix)("a video and its WAV are not written when ffmpeg", () => {
  it.each([
    ["is missing", undefined, /this needs ffmpeg/],
    ["fails at once", "echo \"Unknown encoder 'libx264'\" >&2; exit 1", /a\.mp4: ffmpeg failed: Unknown encoder/],
    ["fails at the end", "cat >/dev/null; exit 3", /ended with status 3/],
    ["is killed", "kill -9 $$", /stopped by SIGKILL/],
    ["leaves early as if all were well", "exit 0", /a\.mp4: ffmpeg failed/],
  ])("%s", (_, script, message) => {
    const { cwd, expectUntouched } = earlier("a.mp4");
    const program = join(scratchFolder(), "ffmpeg");
    if (script) writeFileSync(program, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    const env = { ...process.env, COINOP_FFMPEG: program };
    expectOneLine(
      coinop(["run", "invaders", "--frames", "30", "--video", "a.mp4", "--wav", "a.wav"], { cwd, env }),
      message,
    );
    expectUntouched();
  });
});
