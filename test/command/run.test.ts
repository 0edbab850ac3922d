import { readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { PNG } from "pngjs";
import { describe, expect, it } from "vitest";
import { Replay } from "../../src/index.ts";
import { randomPlay } from "../../src/machine/random-play.ts";
import { coinop, scratchFolder } from "../support/command.ts";
import { litPixels } from "../support/pixels.ts";
import { romsWithoutBombs } from "../support/roms.ts";

const recording = randomPlay("invaders", 1500, 2);

/** A folder that holds game.json, and a way to run the command in it. */
function desk(game = recording) {
  const cwd = scratchFolder();
  const write = (name, contents) => writeFileSync(join(cwd, name), contents);
  write("game.json", JSON.stringify(game));
  const run = (...args) => coinop(["run", ...args], { cwd });
  return { cwd, run, write, read: (name) => readFileSync(join(cwd, name)), files: () => readdirSync(cwd).sort() };
}

function traceOf(game) {
  const replay = new Replay(game);
  return Array.from({ length: game.frames }, (_, i) => `${JSON.stringify(replay.runTo(i + 1).observe())}\n`);
}

describe("coinop run", () => {
  it("says how far it ran, and the scores", () => {
    expect(desk().run("invaders")).toMatchObject({
      status: 0,
      stdout: "invaders: 600 frames (10.1 s), scores 0 and 0\n",
      stderr: "",
    });
  });

  it.each([
    ["invaders", { x: 0, y: 0, width: 224, height: 256 }],
    ["asteroids", { x: 0, y: 123, width: 1024, height: 768 }],
  ])("writes the last frame of %s as the library has it", (game, window) => {
    const played = randomPlay(game, 900, 2);
    const { run, read } = desk(played);
    run("game.json", "--png", "new folder/last.png");
    const { width, height, data } = PNG.sync.read(read("new folder/last.png"));
    expect([width, height]).toEqual([window.width, window.height]);
    const picture = { get: (x, y) => data[4 * ((y - window.y) * width + x)] === 255 };
    expect(litPixels(picture, window)).toEqual(litPixels(new Replay(played).runTo().screen, window));
  });

  it.each(["invaders", "asteroids"])("writes a trace of %s, and nothing else, to standard output", (game) => {
    const played = randomPlay(game, 3000, 2);
    expect(desk(played).run("game.json", "--trace", "-")).toMatchObject({
      stdout: traceOf(played).join(""),
      stderr: "",
    });
  });

  it("writes a file whose name is as long as a name can be", () => {
    const { run, files } = desk();
    const name = `${"z".repeat(251)}.png`;
    run("invaders", "--png", name);
    expect(files()).toEqual(["game.json", name]);
  });

  it("writes a picture beside the art that it runs with, again and again, but not over it", () => {
    const { run, cwd } = desk();
    coinop(["roms", "export", "invaders", "--out", "art"], { cwd });
    const writing = (png) => run("invaders", "--roms", "art", "--png", png).status;
    expect(["art/preview.png", "art/preview.png", "art/player.png"].map(writing)).toEqual([0, 0, 2]);
  });

  it("gzips a trace whose name ends in .gz", () => {
    const { run, read } = desk();
    run("game.json", "--trace", "game.jsonl.gz");
    expect(gunzipSync(read("game.jsonl.gz")).toString()).toBe(traceOf(recording).join(""));
  });

  it("takes --set over the recording's switches, and --frames over its length", () => {
    const lines = desk().run("game.json", "--set", "lives=6", "--frames", "1000", "--trace", "-").stdout;
    expect(lines).toBe(traceOf({ ...recording, frames: 1000, switches: { lives: 6 } }).join(""));
    expect(lines).toContain('"reserve":5');
  });

  it("replays a recording with the ROMs it was made with, and with no others", () => {
    const roms = romsWithoutBombs();
    const { run, write } = desk({ ...recording, roms: new Replay(recording, roms).machine.roms });
    write("mine.rom", roms);
    expect(run("game.json", "--roms", "mine.rom").status).toBe(0);
    expect(run("game.json")).toMatchObject({ status: 2, stderr: expect.stringContaining("made with other ROMs") });
  });
});

describe("coinop run --expect", () => {
  const lines = traceOf(recording);
  const expecting = (trace, ...args) => {
    const { run, write } = desk();
    write("trace", trace);
    return run("game.json", "--expect", "trace", ...args);
  };

  it.each([
    ["plain", lines.join("")],
    ["gzipped", gzipSync(lines.join(""))],
    ["saved on Windows", `\ufeff${lines.join("").replaceAll("\n", "\r\n")}\r\n`],
    ["spaced out", lines.join("").replaceAll(":", ": ")],
  ])("agrees with its own trace, %s", (_, trace) => {
    expect(expecting(trace)).toMatchObject({ status: 0, stdout: "all 1500 frames match the trace\n" });
  });

  it("names the first frame and field that differ", () => {
    const wrong = lines.map((line, frame) => (frame < 700 ? line : line.replace('"high":0', '"high":10')));
    expect(expecting(wrong.join(""))).toMatchObject({
      status: 1,
      stdout: 'frame 700 differs in "high": expected 10, got 0\n',
    });
  });

  it("runs a game to the end of a trace that differs, and no further", () => {
    const { run, write, read } = desk();
    const attract = traceOf({ ...recording, frames: 700, inputs: [] }).join("");
    write("old", attract.replace('"high":0', '"high":10'));
    expect(run("invaders", "--expect", "old", "--trace", "new")).toMatchObject({
      status: 1,
      stdout: 'frame 0 differs in "high": expected 10, got 0\n',
    });
    expect(read("new").toString()).toBe(attract);
  });

  it("does not call a shorter or longer trace a match, unless --frames asks about a part", () => {
    expect(expecting(lines.slice(0, 1000).join("")).status).toBe(1);
    expect(expecting([...lines, lines[0]].join("")).status).toBe(1);
    expect(expecting(lines.join(""), "--frames", "1000").status).toBe(0);
  });

  it.each([
    ["", "it is empty"],
    [gzipSync(lines.join("")).subarray(0, 4000), "damaged or cut off"],
    [`${lines[0]}{"frame":`, "line 2: it is not valid JSON"],
    ["x".repeat(200_000), "over the limit"],
  ])("refuses a bad trace (%#)", (trace, message) => {
    expect(expecting(trace)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });
});

describe("coinop run with bad input", () => {
  it.each([
    [["invader"], "the games are invaders, asteroids"],
    [["."], "cannot read .: it is a folder"],
    [["invaders", "--frames", "ten"], '--frames takes a whole number from 0 to 100000000, not "ten"'],
    [["invaders", "--frames", "1e9"], "--frames takes"],
    [["invaders", "--set", "lives"], "--set takes NAME=VALUE"],
    [["invaders", "--set", "ships=3"], "its switches are lives, bonusAt, coinInfo"],
    [["asteroids", "--set", "rules=mine"], 'it takes "house", "arcade"'],
    [["invaders", "--roms", "game.json"], "not a Coinop ROM image"],
    [["invaders", "--roms", "nowhere"], "nowhere"],
    [["invaders", "--expect", "nowhere"], "cannot read nowhere"],
    [["invaders", "--pgn", "a.png"], "unknown option '--pgn'"],
    [["invaders", "--trace", "."], "it is a folder"],
    [["invaders", "--trace", "traces/"], "it is a folder"],
    [["invaders", "--trace", ""], "needs a name"],
    [["invaders", "--trace", "out.png"], "named for two outputs"],
    [["invaders", "--video", "-"], "only --trace goes to standard output"],
    [["invaders", "--trace", "game.json/trace"], "cannot write game.json/trace"],
    [["game.json", "--trace", "new/../game.json"], "is an input of this command"],
    [["game.json", "--trace", "game.json"], "is an input of this command"],
  ])("%j gets one line, exit status 2 and no file", (args, message) => {
    const { run, read, files } = desk();
    const { status, stdout, stderr } = run(...args, "--png", "out.png");
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toContain(message);
    expect(stderr).toMatch(/^coinop: .+\n$/);
    expect(files()).toEqual(["game.json"]);
    expect(JSON.parse(read("game.json"))).toEqual(recording);
  });

  it("does not write two outputs to one new file under two names", () => {
    const { run, cwd } = desk();
    symlinkSync(".", join(cwd, "here"));
    expect(run("invaders", "--png", "out", "--trace", "here/out").stderr).toContain("named for two outputs");
  });

  it("does not overwrite its input under another name", () => {
    const { run, cwd } = desk();
    symlinkSync("game.json", join(cwd, "link"));
    expect(run("game.json", "--png", "link").stderr).toContain("is an input of this command");
  });
});
