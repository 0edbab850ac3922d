import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { framesPerSecond, gameNames } from "../../src/machine/games.ts";
import { Painter } from "../../src/machine/painter.ts";
import { Replay } from "../../src/machine/replay.ts";
import { coinop, scratchFolder } from "../support/command.ts";
import { ffmpeg, needsFfmpeg } from "../support/ffmpeg.ts";
import { samplesOf, savedGame } from "./media.ts";

/** The start and length of each picture, in seconds. */
function timing(path) {
  const listing = ffmpeg(["-i", path, "-map", "0:v", "-c", "copy", "-f", "framecrc", "-"]).toString();
  const [, ticks, perSecond] = /#tb 0: (\d+)\/(\d+)/.exec(listing);
  const packets = [...listing.matchAll(/^0, +-?\d+, +(\d+), +(\d+),/gm)];
  return packets.map(([, start, length]) => [start, length].map((time) => (time * ticks) / perSecond));
}

function picture(path, index, filter = "null") {
  const select = `select=eq(n\\,${index}),${filter}`;
  return ffmpeg(["-i", path, "-vf", select, "-frames:v", "1", "-pix_fmt", "rgba", "-f", "rawvideo", "-"]);
}

function painted(recording, frames) {
  const machine = new Replay(recording).runTo(frames);
  return Buffer.from(new Painter(machine.cabinet.tube).paint(machine.screen).buffer);
}

const frames = { invaders: 420, asteroids: 260 };

needsFfmpeg("coinop run --video", () => {
  it.each(gameNames)("writes %s as a GIF of exact pictures, at the true speed, with no delay under 2 cs", (game) => {
    const { recording, folder, file, seconds } = savedGame(game, frames[game]);
    const path = join(folder, "a.gif");
    expect(coinop(["run", file, "--video", path])).toMatchObject({ status: 0, stderr: "" });
    const pictures = timing(path);
    expect(new Set(pictures.map(([, length]) => length))).toEqual(new Set([0.02]));
    expect(Math.abs(pictures.length * 0.02 - seconds)).toBeLessThanOrEqual(0.01);
    expect(picture(path, pictures.length - 1).equals(painted(recording, recording.frames))).toBe(true);
    const afterFourSeconds = picture(path, 199);
    const near = [0, 1].map((late) => painted(recording, Math.floor(4 * framesPerSecond(game)) + late));
    expect(near.some((frame) => frame.equals(afterFourSeconds))).toBe(true);
  });

  it.each(gameNames)("writes %s as an MP4 with every frame at the true rate, and the sound in step", (game) => {
    const { recording, folder, file } = savedGame(game, frames[game]);
    const [path, wav] = [join(folder, "a.mp4"), join(folder, "a.wav")];
    expect(coinop(["run", file, "--video", path, "--wav", wav])).toMatchObject({ status: 0, stderr: "" });
    const pictures = timing(path);
    expect(pictures.length).toBe(recording.frames);
    for (const [i, [start]] of pictures.entries()) expect(start).toBeCloseTo(i / framesPerSecond(game), 5);

    const halve = game === "invaders" ? ",scale=224:256:flags=neighbor" : "";
    const found = picture(path, 250, `scale=flags=neighbor+full_chroma_int,format=rgba${halve}`);
    const wrongIn = (wanted) => wanted.filter((value, i) => Math.abs(value - found[i]) > 80).length;
    expect(wrongIn(painted(recording, 251))).toBe(0);
    expect(wrongIn(painted(recording, 250))).toBeGreaterThan(0);

    const [heard, played] = [path, wav].map((sound) => samplesOf(ffmpeg(["-i", sound, "-f", "s16le", "-"])));
    const error = (shift) => played.reduce((sum, sample, i) => sum + (sample - (heard[i + shift] ?? 0)) ** 2, 0);
    expect(error(0)).toBeLessThan(played.reduce((sum, sample) => sum + sample ** 2, 0) / 50);
    expect(error(0)).toBeLessThan(Math.min(error(-1), error(1)));
  });

  it.each(["gif", "mp4"])("writes a single frame as %s", (extension) => {
    const path = join(scratchFolder(), `a.${extension}`);
    expect(coinop(["run", "invaders", "--frames", "1", "--video", path]).status).toBe(0);
    expect(timing(path).length).toBe(1);
  });

  it.each(["my game 12:30.gif", "-y.mp4", "100%d %s.GIF", "pipe:1.mp4", "é 'q' $&.mp4"])(
    "takes the name %s",
    (name) => {
      const cwd = scratchFolder();
      const args = ["run", "invaders", "--frames", "5", `--video=${name}`, `--wav=${name}.wav`];
      expect(coinop(args, { cwd }).status).toBe(0);
      expect(readdirSync(cwd).sort()).toEqual([name, `${name}.wav`]);
      expect(readFileSync(join(cwd, name), "latin1")).toMatch(/^GIF89a|^....ftyp/s);
    },
  );
});

it.each([
  [["--video", "a.webm"], /a\.webm: --video takes a file name that ends in \.gif or \.mp4/],
  [["--video", "a"], /ends in \.gif or \.mp4/],
  [["--video", "a.gif", "--frames", "0"], /a video needs at least 1 frame/],
])("coinop run refuses %j and writes nothing", (args, message) => {
  const cwd = scratchFolder();
  expect(coinop(["run", "invaders", ...args], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
  expect(readdirSync(cwd)).toEqual([]);
});
