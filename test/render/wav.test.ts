import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { Sound } from "../../src/invaders/sounds.ts";
import { Soundtrack } from "../../src/render/soundtrack.ts";
import { coinop, scratchFolder } from "../support/command.ts";
import { ffmpeg, needsFfmpeg } from "../support/ffmpeg.ts";
import { firstSound, samplesOf, savedGame } from "./media.ts";

const headerBytes = 44;

describe("coinop run --wav", () => {
  it.each([
    ["invaders", Sound.amplifier.mask],
    ["asteroids", 0],
  ])("writes %s at its true length, with the first sound on its frame", (game, quiet) => {
    const { recording, folder, file, seconds } = savedGame(game, 900);
    expect(coinop(["run", file, "--wav", join(folder, "a.wav")]).status).toBe(0);
    const wav = readFileSync(join(folder, "a.wav"));
    const samples = samplesOf(wav.subarray(headerBytes));
    expect([wav.readUInt32LE(4), wav.readUInt32LE(40)]).toEqual([wav.length - 8, wav.length - headerBytes]);
    expect(samples.length).toBe(Math.round(seconds * 48_000));
    const start = samples.findIndex((sample) => sample !== 0) / 48_000;
    expect(Math.abs(start - firstSound(recording, quiet))).toBeLessThan(0.001);
  });

  it("writes an empty sound for no frames", () => {
    const path = join(scratchFolder(), "A.WAV");
    expect(coinop(["run", "invaders", "--frames", "0", "--wav", path]).status).toBe(0);
    expect(readFileSync(path).length).toBe(headerBytes);
  });

  it.each([
    [["--wav", "a.wav", "--frames", "2700000"], /a\.wav: a WAV file holds 4 GB, which is 2661526 frames, not 2700000/],
    [["--wav", "a.mp3"], /a\.mp3: --wav takes a file name that ends in \.wav/],
    [["--wav", "-"], /only --trace goes to standard output/],
  ])("refuses %j and writes nothing", (args, message) => {
    const cwd = scratchFolder();
    expect(coinop(["run", "invaders", ...args], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
    expect(readdirSync(cwd)).toEqual([]);
  });

  it("ramps down a sound that the end of the run cuts off", () => {
    const pcm = new Int16Array(1000);
    const end = new Soundtrack("invaders", 1).next(Sound.amplifier.mask | Sound.saucer.mask, pcm, 0);
    expect(Math.max(...pcm.subarray(end - 300, end))).toBeGreaterThan(3000);
    expect([...pcm.subarray(end - 8, end)]).toEqual(Array(8).fill(0));
  });
});

needsFfmpeg("a WAV file", () => {
  it("is read by ffmpeg as those very samples, in one channel at 48 kHz", () => {
    const { folder, file } = savedGame("asteroids", 400);
    const path = join(folder, "a.wav");
    coinop(["run", file, "--wav", path]);
    const decoded = ffmpeg(["-i", path, "-ar", "48000", "-ac", "1", "-f", "s16le", "-"]);
    expect(decoded.equals(readFileSync(path).subarray(headerBytes))).toBe(true);
  });
});
