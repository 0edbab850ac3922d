import { writeFileSync } from "node:fs";
import { PNG } from "pngjs";
import { fitOf, strides, toUpright, uprightSize } from "../../src/footage/geometry.ts";
import { seededChance } from "../../src/machine/random-play.ts";
import { Replay } from "../../src/machine/replay.ts";
import { ffmpeg } from "./ffmpeg.ts";

/** What `playfield` stands for on each game's screen. A beam position is the middle of its pixel. */
export const screenArea = {
  invaders: { x: 0, y: 0, width: 224, height: 256 },
  asteroids: { x: 0.5, y: 127.5, width: 1024, height: 768 },
};

/** A seeded source of numbers from 0 up to 1. */
export function dice(seed) {
  return seededChance(Math.imul(seed + 1, 0x9e3779b1));
}

/** The picture pixels that a screen pixel falls on, each with the share of it that is covered. */
function footprint({ origin, scale }, pixel, length, leastWidth) {
  const half = Math.max(scale, leastWidth) / 2;
  const middle = origin + scale * (pixel + 0.5);
  const shares = [];
  for (let at = Math.max(Math.floor(middle - half), 0); at < Math.min(middle + half, length); at++) {
    shares.push([at, ((Math.min(at + 1, middle + half) - Math.max(at, middle - half)) * scale) / (2 * half)]);
  }
  return shares;
}

/**
 * Films a 1-bit screen: gives `{ width, height, light }`, one byte a pixel. The set has `game`, `width`, `height` and
 * `playfield`, and may have:
 * - `rotation`: 90, 180 or 270;
 * - `ink(x, y)`: how bright a lit pixel of the screen is, as under an overlay;
 * - `scenery(x, y)`: what the upright picture has behind and around the game, such as a backdrop or a window's frame;
 * - `softness`: how many picture pixels a point is spread over;
 * - `grain`: how many levels of noise there are, and `seed` for it.
 */
export function film(screen, set) {
  const { game, width, height, playfield, rotation = 0, ink = () => 255, scenery = () => 0 } = set;
  const { softness = 0, grain = 0, seed = 0 } = set;
  const box = { x: playfield[0], y: playfield[1], width: playfield[2], height: playfield[3] };
  const fit = fitOf(screenArea[game], toUpright(box, set, rotation));
  const upright = uprightSize(set, rotation);
  // A vector capture draws its lines about a pixel wide, whatever its size.
  const gain = game === "asteroids" ? Math.max(1, 1 / Math.max(fit.x.scale, fit.y.scale, 0.35)) : 1;
  const cover = new Float32Array(width * height);
  for (let x = 0; x < screen.width; x++) {
    const columns = footprint(fit.x, x, upright.width, softness);
    for (let y = 0; y < screen.height; y++) {
      if (screen.band(x, y >> 3) === 0) y |= 7;
      if (!screen.get(x, y)) continue;
      for (const [row, down] of footprint(fit.y, y, upright.height, softness)) {
        for (const [column, across] of columns) cover[row * upright.width + column] += gain * across * down * ink(x, y);
      }
    }
  }
  const light = new Uint8ClampedArray(width * height);
  const { start, across, down } = strides(set, rotation);
  const roll = dice(seed);
  for (let y = 0; y < upright.height; y++) {
    for (let x = 0; x < upright.width; x++) {
      const [lit, behind] = [Math.min(cover[y * upright.width + x], 255), scenery(x, y)];
      light[start + x * across + y * down] = lit + behind * (1 - lit / 255) + (grain && grain * (roll() - 0.5));
    }
  }
  return { width, height, light: new Uint8Array(light.buffer) };
}

/** Scenery for an upright set: a desktop, and a window with a title bar whose inside is this box. */
export function windowAround([left, top, width, height], { desktop = 70, frame = 220, bar = 24, border = 3 } = {}) {
  return (x, y) => {
    const within = (margin, above) =>
      x + 0.5 >= left - margin &&
      x + 0.5 < left + width + margin &&
      y + 0.5 >= top - above &&
      y + 0.5 < top + height + margin;
    if (within(0, 0)) return 0;
    if (!within(border, bar)) return desktop;
    const title = Math.abs(y - top + bar / 2) < bar / 5 && Math.abs(x - left - width / 2) < 3 * bar && x % 7 < 4;
    return title ? 255 - frame : frame;
  };
}

/** The screens of these frames of a recording, in rising order. Each holds until the next is taken. */
export function* screensOf(recording, frames, roms = undefined) {
  const replay = new Replay(recording, roms);
  for (const frame of frames) yield replay.runTo(frame + 1).screen;
}

export function screenAt(recording, frame, roms = undefined) {
  return screensOf(recording, [frame], roms).next().value;
}

/** Filmed pictures as `openFootage` would give them, with no file. */
export function footageOf(pictures, rate = 60) {
  return {
    width: pictures[0].width,
    height: pictures[0].height,
    still: pictures.length === 1,
    timed: true,
    count: pictures.length,
    async *pictures({ start, every } = { start: 0, every: 1 }) {
      for (let index = Math.floor(start * (pictures.length - 1)); index < pictures.length; index += every) {
        yield { ...pictures[index], index, time: index / rate };
      }
    },
  };
}

export function writePng(path, { width, height, light }) {
  const grey = { colorType: 0, inputColorType: 0, inputHasAlpha: false, filterType: 0 };
  writeFileSync(path, PNG.sync.write({ width, height, data: Buffer.from(light) }, grey));
  return path;
}

export const lossless = ["-c:v", "ffv1"];
export const h264 = ["-c:v", "libx264", "-preset", "veryfast", "-crf", "23", "-pix_fmt", "yuv420p"];

/** Encodes filmed pictures with ffmpeg. The name's ending gives the format, and `options` the rest. */
export function writeVideo(path, pictures, rate = 60, options = []) {
  const { width, height } = pictures[0];
  const input = ["-f", "rawvideo", "-pix_fmt", "gray", "-s", `${width}x${height}`, "-r", `${rate}`, "-i", "-"];
  ffmpeg([...input, ...options, `file:${path}`], Buffer.concat(pictures.map(({ light }) => light)));
  return path;
}
