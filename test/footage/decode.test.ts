import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { afterEach, describe, expect, it, vi } from "vitest";
import { openFootage } from "../../src/footage/decode.ts";
import { InputError } from "../../src/machine/input-error.ts";
import { scratchFolder } from "../support/command.ts";
import { ffmpeg, needsFfmpeg } from "../support/ffmpeg.ts";
import { dice, h264, lossless, writePng, writeVideo } from "../support/footage.ts";

const flat = (level, width = 32) => ({ width, height: 16, light: new Uint8Array(width * 16).fill(level) });
const ramp = Array.from({ length: 20 }, (_, index) => flat(10 * index));
const roll = dice(1);
const noise = ramp.map(() => ({ width: 64, height: 64, light: new Uint8Array(64 * 64).map(() => 255 * roll()) }));
const scratch = (name) => join(scratchFolder(), name);

/** Each picture's time and its first pixel. */
async function read(path, range = undefined, skim = undefined) {
  const [times, levels] = [[], []];
  for await (const { time, light } of (await openFootage(path, range)).pictures(skim)) {
    times.push(Math.round(time * 1000) / 1000);
    levels.push(light[0]);
  }
  return { times, levels };
}

afterEach(() => vi.unstubAllEnvs());

describe("without ffmpeg", () => {
  it("reads a PNG, and a folder of them in natural order", async () => {
    vi.stubEnv("COINOP_FFMPEG", "no-such-program");
    const folder = scratchFolder();
    for (const number of [10, 2, 1, 100]) writePng(join(folder, `shot ${number}.PNG`), flat(number));
    writePng(join(folder, "cover.png"), flat(7));
    writeFileSync(join(folder, "._shot 1.PNG"), "left by a Mac");
    expect((await read(folder)).levels).toEqual([1, 2, 10, 100]);
    expect(await openFootage(join(folder, "cover.png"))).toMatchObject({ width: 32, height: 16, still: true });
  });

  it("says how to install it for a video", async () => {
    vi.stubEnv("COINOP_FFMPEG", "no-such-program");
    const path = scratch("clip.mp4");
    writeFileSync(path, "anything");
    await expect(openFootage(path)).rejects.toThrow(/needs ffmpeg.*apt install ffmpeg/);
  });

  it("refuses folders that are empty, of two series or of two sizes", async () => {
    const folder = scratchFolder();
    await expect(read(folder)).rejects.toThrow("no numbered PNG files");
    writePng(join(folder, "a1.png"), flat(0));
    writePng(join(folder, "a2.png"), flat(0, 48));
    await expect(read(folder)).rejects.toThrow("48x16, but the pictures before it are 32x16");
    writePng(join(folder, "b1.png"), flat(0));
    await expect(read(folder)).rejects.toThrow("not of one numbered series");
  });

  it("refuses a missing file, an empty one and a time range that makes no sense", async () => {
    const path = scratch("clip.mp4");
    await expect(read(path)).rejects.toThrow(InputError);
    writeFileSync(path, "");
    await expect(read(path)).rejects.toThrow("the file is empty");
    await expect(read(path, { from: 2, to: 1 })).rejects.toThrow("end after it starts");
    await expect(read(writePng(path, flat(0)), { from: 2 })).rejects.toThrow("PNGs have no times");
  });
});

needsFfmpeg("through ffmpeg", () => {
  it("gives every picture once, with its own time, when the rate varies", async () => {
    const uneven = [
      "-vf",
      "settb=1/1000,setpts=N*N*10",
      "-vsync",
      "passthrough",
      "-enc_time_base",
      "1/1000",
      ...lossless,
    ];
    const path = writeVideo(scratch("clip.mkv"), ramp.slice(0, 5), 10, uneven);
    expect(await read(path)).toEqual({ times: [0, 0.01, 0.04, 0.09, 0.16], levels: [0, 10, 20, 30, 40] });
  });

  it.each([
    ["clip.mkv", lossless],
    ["clip.mp4", h264],
    ["clip.ts", h264],
    ["clip.gif", []],
  ])("reads just a time range of %s", async (name, options) => {
    const path = writeVideo(scratch(name), ramp, 10, options);
    const { times, levels } = await read(path, { from: 0.5, to: 0.8 });
    expect(times).toEqual([0.5, 0.6, 0.7]);
    expect(levels.map((level) => Math.round(level / 10))).toEqual([5, 6, 7]);
    await expect(read(path, { from: 5 })).rejects.toThrow("no pictures in that time range; its last is at 1.90 s");
  });

  it("skims", async () => {
    const path = writeVideo(scratch("clip.mkv"), ramp, 10, lossless);
    expect((await read(path, {}, { start: 0.5, every: 4 })).levels).toEqual([100, 140, 180]);
  });

  it("takes the brightest of red, green and blue, so that an overlay dims nothing", async () => {
    const path = scratch("blue.bmp");
    ffmpeg(["-f", "rawvideo", "-pix_fmt", "rgb24", "-s", "1x1", "-i", "-", path], Buffer.of(10, 20, 200));
    expect((await read(path)).levels).toEqual([200]);
  });

  const oddNames = ["a b é.jpg", "-dash.jpg", "100%d %03d.jpg", "it's [1]; x,y.jpg", "partial file.jpg", "wrong.mp4"];
  it.each([...oddNames, ...(process.platform === "win32" ? [] : ["concat:12:30.jpg"])])("reads %s", async (name) => {
    const folder = scratchFolder();
    copyFileSync(writeVideo(join(folder, "plain.jpg"), [flat(128)]), join(folder, name));
    expect(await read(join(folder, name))).toEqual(await read(join(folder, "plain.jpg")));
  });

  it.each([
    ["list.mp4", "ffconcat version 1.0\nfile clip.ts\n"],
    ["list.m3u8", "#EXTM3U\n#EXT-X-TARGETDURATION:2\n#EXTINF:2,\nclip.ts\n#EXT-X-ENDLIST\n"],
    ["notes.txt", "Just some words.\n".repeat(100)],
  ])("refuses %s, and does not open a file that it names", async (name, text) => {
    const folder = scratchFolder();
    writeVideo(join(folder, "clip.ts"), ramp, 10, h264);
    writeFileSync(join(folder, name), text);
    await expect(openFootage(join(folder, name))).rejects.toThrow("not a video or picture");
  });

  it.each([
    ["clip.mp4", h264],
    ["streamable.mp4", [...h264, "-movflags", "faststart"]],
    ["clip.mkv", lossless],
    ["clip.gif", []],
    ["still.jpg", ["-frames:v", "1"]],
  ])("refuses a cut-off %s", async (name, options) => {
    const path = writeVideo(scratch(name), noise, 10, options);
    const bytes = readFileSync(path);
    writeFileSync(path, bytes.subarray(0, Math.floor(0.6 * bytes.length)));
    await expect(read(path)).rejects.toThrow("cut off");
  });

  it("refuses sound with no pictures", async () => {
    const path = scratch("sound.m4a");
    ffmpeg(["-f", "lavfi", "-i", "sine=d=0.1", path]);
    await expect(openFootage(path)).rejects.toThrow("it has no pictures");
  });

  it("either reads a damaged video or refuses it in plain words", async () => {
    const path = writeVideo(scratch("clip.mp4"), noise.slice(0, 4), 10, h264);
    const bytes = readFileSync(path);
    const damage = fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { minLength: 1, maxLength: 30 });
    const property = fc.asyncProperty(damage, async (changes) => {
      const damaged = Buffer.from(bytes);
      for (const [at, value] of changes) damaged[at] = value;
      writeFileSync(path, damaged);
      const outcome = await read(path).catch((error) => error);
      expect(outcome instanceof InputError || outcome.times.every(Number.isFinite)).toBe(true);
    });
    await fc.assert(property, { numRuns: 8 });
  });
});
