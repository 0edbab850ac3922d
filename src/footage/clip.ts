import type { Rectangle } from "../hardware/monitor.ts";
import { cabinets } from "../machine/games.ts";
import { InputError } from "../machine/input-error.ts";
import { openFootage, type TimeRange } from "./decode.ts";
import { brightestIn } from "./fades.ts";
import { type Hints, type Location, locate } from "./locate.ts";
import { type Pace, PaceMeter } from "./pace.ts";
import type { Progress } from "./progress.ts";
import { Reducer } from "./reduce.ts";
import { FileReel, type Reel } from "./reel.ts";

/** Footage of a known game, reduced to that game's screen. */
export interface Clip extends Location {
  /** True if the user said where the playfield is. */
  readonly playfieldGiven: boolean;
  readonly reel: Reel;
  /** Each picture's brightest level, before it was reduced. */
  readonly brightness: readonly number[];
  /** The part of the screen that the footage shows. */
  readonly visible: Rectangle;
  /** The size of one of the footage's pixels, in screen pixels. */
  readonly coarseness: number;
  /** False if the pictures' times are made up. */
  readonly timed: boolean;
  /** What the fleet did, in Invaders. */
  readonly pace: Pace | undefined;
}

/** Finds the game in some footage and goes through its pictures once. The clip lasts as long as the work. */
export async function readClip<T>(
  path: string,
  known: Hints & TimeRange,
  progress: Progress,
  work: (clip: Clip) => Promise<T>,
): Promise<T> {
  await progress("finding the game", 0);
  const footage = await openFootage(path, known);
  const location = await locate(footage, known);
  if (!location) {
    const sought = known.game ? `no ${cabinets[known.game].title}` : "no game";
    throw new InputError(`${path}: ${sought} was found in it; if it is there, give --game and --playfield`);
  }
  const reducer = new Reducer(location, footage.width, footage.height);
  const { visible } = reducer;
  if (visible.width === 0 || visible.height === 0) {
    throw new InputError(`${path}: the playfield is outside its ${footage.width}x${footage.height} picture`);
  }
  const meter = location.game === "invaders" ? new PaceMeter(visible) : undefined;
  const brightness: number[] = [];
  let reel: FileReel | undefined;
  try {
    for await (const picture of footage.pictures()) {
      const screen = reducer.reduce(picture);
      reel ??= new FileReel(screen.width, screen.height);
      reel.add(screen, picture.time);
      brightness.push(brightestIn(picture.light));
      meter?.add(screen, picture.time);
      await progress("reading", reel.times.length / (footage.count ?? Infinity));
    }
    if (!reel) throw new InputError(`${path}: it has no pictures`);
    return await work({
      ...location,
      playfieldGiven: known.playfield !== undefined,
      reel,
      brightness,
      visible,
      coarseness: coarsenessOf(location),
      timed: footage.timed,
      pace: meter?.result(),
    });
  } finally {
    reel?.close();
  }
}

function coarsenessOf({ game, playfield: [, , width, height], rotation }: Location): number {
  const { window } = cabinets[game].tube;
  const [across, down] = rotation % 180 === 0 ? [width, height] : [height, width];
  return Math.max(window.width / across, window.height / down);
}
