import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { framesCaught, h264, shoot } from "../../tools/fidelity/footage/camera.ts";
import { fleetOff, fromFrame, rockMoved } from "../../tools/fidelity/footage/changes.ts";
import { coinop, scratchFolder } from "../support/command.ts";
import { needsFfmpeg } from "../support/ffmpeg.ts";
import { film, screensOf, writePng } from "../support/footage.ts";
import { game, otherSprites, romsOf } from "./clips.ts";

const invaders = game("invaders");
const set = { game: "invaders", width: 260, height: 280, playfield: [20, 10, 224, 256] };

/** A folder with a recording as game.json, and a way to run the command there. */
function desk(recording = invaders) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "game.json"), JSON.stringify(recording));
  const run = (...args) => coinop(args, { cwd });
  const json = (...args) => {
    const { status, stdout, stderr } = run("compare", ...args, "--json");
    expect(stderr).toBe("");
    return { status, ...JSON.parse(stdout) };
  };
  const still = (frame) => writePng(join(cwd, "still.png"), film([...screensOf(recording, [frame])][0], set));
  return { at: (name) => join(cwd, name), run, json, still };
}

describe("coinop compare", () => {
  it("finds a screenshot's frame, and counts its invaders", () => {
    const { json, still } = desk();
    expect(json(still(400), "--recording", "game.json")).toMatchObject({
      status: 0,
      game: "invaders",
      playfield: set.playfield,
      rotation: 0,
      speed: null,
      layout: 1,
      pixels: 1,
      firstDifference: null,
      invadersAlive: 55,
    });
  });

  it("puts the measurements first when the inputs are unknown", () => {
    const { run, still } = desk();
    const { status, stdout } = run("compare", still(400));
    expect(status).toBe(1);
    expect(stdout).toMatch(/^Invaders, 1 picture.*\nFleet: 55 invaders alive.*\nIts inputs are unknown.*\n$/);
  });

  it("takes the game, playfield, rotation and first frame as given", () => {
    const { json, still } = desk();
    const given = [
      "--game",
      "invaders",
      "--playfield",
      "[30, 10, 224, 256]",
      "--rotation",
      "0",
      "--first-frame",
      "400",
    ];
    expect(json(still(400), "--recording", "game.json", ...given)).toMatchObject({
      status: 1,
      playfield: [30, 10, 224, 256],
      firstDifference: 400,
    });
  });

  it.each([
    [["nothing.mp4"], "nothing.mp4"],
    [["empty.mp4"], "empty"],
    [["black.png"], "no game was found"],
    [["black.png", "--game", "invaders", "--playfield", "0,0,224,256"], "black in every picture"],
    [["still.png", "--game", "asteroids"], "no Asteroids was found"],
    [["still.png", "--game", "pong"], '"pong"'],
    [["still.png", "--game", "asteroids", "--recording", "game.json"], "game.json is of invaders"],
    [["still.png", "--recording", "still.png"], "still.png"],
    [["still.png", "--playfield", "1,2,3"], "--playfield"],
    [["still.png", "--game", "invaders", "--playfield", "900,0,224,256"], "outside"],
    [["still.png", "--rotation", "45"], "--rotation"],
    [["still.png", "--first-frame", "-1"], "--first-frame"],
    [["still.png", "--recording", "game.json", "--first-frame", "2000"], "has only 2000 frames"],
    [["still.png", "--from", "soon"], "--from"],
    [["still.png", "--report", "still.png"], "is an input"],
  ])("refuses %j in one line, and leaves nothing behind", (args, message) => {
    const { at, run, still } = desk();
    const before = readFileSync(still(400));
    writeFileSync(at("empty.mp4"), "");
    writePng(at("black.png"), { width: 224, height: 256, light: new Uint8Array(224 * 256) });
    const { status, stdout, stderr } = run("compare", "--report", "report.html", ...args);
    expect({ status, stdout, stderr }).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(/^coinop: .*\n$/),
    });
    expect(stderr).toContain(message);
    expect(readdirSync(at("."))).toHaveLength(4);
    expect(readFileSync(at("still.png"))).toEqual(before);
  });
});

needsFfmpeg("coinop compare, on H.264", () => {
  it.each([
    [invaders, "scale=360:480,pad=640:480:140:0", fleetOff, [140, 0, 360, 480]],
    // Not 4:3, and with no text at the bottom, so only our frames can tell its height.
    [game("asteroids"), "scale=640:480", rockMoved(10), [0.3, 6.4, 640, 467.8]],
  ])(
    "finds the playfield and the first difference in $game, and keeps to a time range",
    async (recording, filters, change, playfield) => {
      const { at, json } = desk(recording);
      const frames = framesCaught(recording.game, 480, 3, 25);
      const screenOf = fromFrame(frames[50], change);
      await shoot(at("-é: 1.mp4"), { recording, frames, rate: 25, filters, encoding: h264(23), screenOf });
      const whole = json("./-é: 1.mp4", "--recording", "game.json");
      expect(whole).toMatchObject({ status: 1, firstFrame: 480, firstDifference: frames[50], speed: 1 });
      for (const [i, edge] of playfield.entries()) expect(Math.abs(whole.playfield[i] - edge)).toBeLessThan(2);
      const part = json("./-é: 1.mp4", "--recording", "game.json", "--from", "0.4", "--to", "0:01.8");
      expect(part).toMatchObject({ status: 0, firstFrame: frames[10], pictures: 35 });
    },
  );

  it("passes over a fade from and to black", async () => {
    const { at, json } = desk(game("asteroids"));
    const filters = "scale=640:492,fade=in:0:20,fade=out:45:20";
    const frames = framesCaught("asteroids", 480, 3, 25);
    await shoot(at("fade.mp4"), { recording: game("asteroids"), frames, rate: 25, filters, encoding: h264(23) });
    const found = json("fade.mp4", "--recording", "game.json");
    expect(found).toMatchObject({ status: 0, glitches: 0 });
    expect(found.judged).toBeLessThan(45);
  });

  it("refuses a cut-off video and a file that is no video", async () => {
    const { at, run } = desk();
    const frames = framesCaught("invaders", 480, 1, 30);
    const whole = readFileSync(
      await shoot(at("whole.mkv"), { recording: invaders, frames, rate: 30, filters: "null", encoding: h264(23) }),
    );
    writeFileSync(at("cut.mkv"), whole.subarray(0, whole.length - 500));
    expect(run("compare", "cut.mkv")).toMatchObject({ status: 2, stderr: expect.stringContaining("cut off") });
    expect(run("compare", "game.json")).toMatchObject({ status: 2, stderr: expect.stringContaining("not a video") });
  });
});

describe("coinop roms lift", () => {
  function deskWithPngs() {
    const made = desk();
    mkdirSync(made.at("pictures"));
    let picture = 0;
    for (const screen of screensOf(invaders, framesCaught("invaders", 400, 5, 20), romsOf(otherSprites()))) {
      writePng(made.at(`pictures/${picture++}.png`), film(screen, set));
    }
    return made;
  }

  it("writes art with which the comparison is exact, and replaces none unasked", () => {
    const { run, json } = deskWithPngs();
    const lift = ["roms", "lift", "pictures", "--recording", "game.json", "--out", "art"];
    expect(run(...lift)).toMatchObject({ status: 0, stdout: expect.stringMatching(/Not seen.*saucer.*font \(A /) });
    expect(json("pictures", "--recording", "game.json", "--roms", "art")).toMatchObject({
      status: 0,
      pixels: 1,
      judged: 100,
    });
    expect(run(...lift)).toMatchObject({ status: 2, stderr: expect.stringContaining("--force") });
    expect(run(...lift, "--force", "--roms", "art")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("is an input"),
    });
  });

  it("writes nothing if it cannot follow the run", () => {
    const { at, run } = deskWithPngs();
    expect(run("roms", "lift", "pictures", "--out", "art")).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("Nothing was written"),
    });
    expect(existsSync(at("art"))).toBe(false);
  });
});
