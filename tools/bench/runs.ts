import { join } from "node:path";
import { loadRoms } from "../../src/art/rom-set.ts";
import { loadRecording } from "../../src/files/input.ts";
import type { GameName } from "../../src/machine/games.ts";
import { randomPlay } from "../../src/machine/random-play.ts";
import { attractRecording, type Recording } from "../../src/machine/recording.ts";

export interface Run {
  readonly name: string;
  readonly recording: Recording;
  readonly roms?: Uint8Array;
}

const longestReferenceRun: Record<GameName, string> = { invaders: "11-ten-waves", asteroids: "10-long-game" };

/** New each time, so that nothing can be tuned to it. Set SEED to repeat a run. */
export const seed = Number(process.env.SEED ?? Date.now() % 100_000);

export function runsOf(game: GameName, reference: string | undefined, frames: number): Run[] {
  const fresh = [
    { name: "seeded play", recording: randomPlay(game, frames, seed) },
    { name: "two players", recording: randomPlay(game, frames, seed + 1, undefined, 2) },
    { name: "attract mode", recording: attractRecording(game, frames) },
  ];
  if (reference === undefined) return fresh;
  const name = longestReferenceRun[game];
  const recording = loadRecording(join(reference, game, "runs", `${name}.json`));
  return [{ name, recording, roms: loadRoms(join(reference, game, "art")) }, ...fresh];
}
