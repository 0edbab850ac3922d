import { join } from "node:path";
import { loadRoms } from "../../src/art/rom-set.ts";
import { loadRecording } from "../../src/files/input.ts";
import { type Footage, openFootage } from "../../src/footage/decode.ts";
import { type Location, locate, type Playfield } from "../../src/footage/locate.ts";
import { Reducer } from "../../src/footage/reduce.ts";
import type { Framebuffer } from "../../src/hardware/framebuffer.ts";
import type { GameName } from "../../src/machine/games.ts";
import { Replay } from "../../src/machine/replay.ts";
import { edgeError, percent } from "./wild.ts";

/** Which frames of which run an Invaders capture shows, and the most wrong pixels that a 16x8 cell may have. */
type Frames = readonly [run: string, start: number, mostWrong: number, picturesPerSecond?: number];

type Capture = readonly [game: GameName, file: string, playfield: Playfield, frames?: Frames];

export const edgeTolerance = 0.005;
/** As MAME wrote it in its recordings, which the slower clips were cut from. */
const captureRate = 59.541;

/** MAME's picture of Invaders has 4 more rows than the screen. */
const raster = (x: number, y: number, width: number, height: number): Playfield => [x, y, width, (height * 256) / 260];

/** Its picture of Asteroids spans beam x -10 to 1034 and y 118 to 906. */
function vector(x: number, y: number, width: number, height: number): Playfield {
  const [across, down] = [width / 1044, height / 788];
  return [x + 10 * across, y + 10 * down, 1024 * across, 768 * down];
}

export const captures: readonly Capture[] = [
  ["invaders", "attract-native.mkv", raster(0, 0, 224, 260), ["01-attract", 0, 0]],
  ["invaders", "play-native-overlay.mkv", raster(0, 0, 224, 260), ["06-first-wave", 400, 0]],
  ["invaders", "play-720p.mp4", raster(376, 8, 526, 702), ["07-saucers", 2500, 3, 30]],
  ["invaders", "play.gif", raster(0, 0, 224, 260), ["05-shields", 600, 0, 12.5]],
  ["invaders", "snapshot-overlay.png", raster(0, 0, 224, 260), ["06-first-wave", 1000, 0]],
  ["invaders", "snapshot-plain.png", raster(0, 0, 224, 260), ["05-shields", 900, 0]],
  ["asteroids", "attract-native.mkv", vector(0, 0, 640, 480)],
  ["asteroids", "play-720p.mp4", vector(192, 24, 896, 672)],
  ["asteroids", "two-players.gif", vector(0, 0, 640, 480)],
  ["asteroids", "snapshot.png", vector(0, 0, 640, 480)],
];

function worstCell(a: Framebuffer, b: Framebuffer): number {
  let worst = 0;
  for (let left = 0; left < a.width; left += 16) {
    for (let row = 0; row < a.bandsPerColumn; row++) {
      let wrong = 0;
      for (let x = left; x < left + 16; x++) {
        for (let bits = a.band(x, row) ^ b.band(x, row); bits !== 0; bits &= bits - 1) wrong++;
      }
      worst = Math.max(worst, wrong);
    }
  }
  return worst;
}

async function worstReduction(folder: string, footage: Footage, location: Location, frames: Frames): Promise<number> {
  const [run, start, , rate] = frames;
  const replay = new Replay(loadRecording(join(folder, "runs", `${run}.json`)), loadRoms(join(folder, "art")));
  const reducer = new Reducer(location, footage.width, footage.height);
  let worst = 0;
  for await (const picture of footage.pictures()) {
    const { index } = picture;
    const elapsed = rate ? Math.ceil(((index + 0.5) * captureRate) / rate) : index + 1;
    worst = Math.max(worst, worstCell(reducer.reduce(picture), replay.runTo(start + elapsed).screen));
  }
  return worst;
}

/** Captures of known runs: is the playfield found with no hints, and does each picture reduce to the true screen? */
export async function checkReading(reference: string): Promise<boolean> {
  let passed = true;
  console.log("\nreading the reference footage");
  for (const [game, file, playfield, frames] of captures) {
    const footage = await openFootage(join(reference, game, "footage", file));
    const location = await locate(footage);
    const right = location?.game === game && location.rotation === 0;
    const error = right ? edgeError(location.playfield, playfield) : Infinity;
    const wrong = right && frames ? await worstReduction(join(reference, game), footage, location, frames) : undefined;
    const good = error <= edgeTolerance && (wrong ?? 0) <= (frames?.[2] ?? 0);
    const notes = `edges ${percent(error)}${wrong === undefined ? "" : `, at most ${wrong} wrong pixels in a cell`}`;
    console.log(`${game}/${file}`.padEnd(36), notes.padEnd(48), good ? "ok" : "FAILED");
    passed &&= good;
  }
  return passed;
}
