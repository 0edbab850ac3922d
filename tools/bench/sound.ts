import { type GameName, gameNames } from "../../src/machine/games.ts";
import { randomPlay } from "../../src/machine/random-play.ts";
import { Replay } from "../../src/machine/replay.ts";
import { Soundtrack } from "../../src/render/soundtrack.ts";
import { type Benchmark, cpuSeconds, type Suite } from "./measure.ts";
import { seed } from "./runs.ts";

const frames = 20_000;

function latchesInPlay(game: GameName): number[] {
  const replay = new Replay(randomPlay(game, frames, seed));
  return Array.from({ length: frames }, (_, frame) => replay.runTo(frame + 1).sound);
}

/** Every line that was ever on in play, on at once. */
function busiestLatches(game: GameName): number[] {
  return Array(frames).fill(latchesInPlay(game).reduce((all, latch) => all | latch));
}

function framesPerSecond(game: GameName, latches: readonly number[]): number {
  const seconds = cpuSeconds(() => {
    const soundtrack = new Soundtrack(game, frames);
    const pcm = new Int16Array(soundtrack.mostSamplesPerFrame);
    for (const latch of latches) soundtrack.next(latch, pcm, 0);
  });
  return frames / seconds;
}

export const soundSuite: Suite = () =>
  gameNames.flatMap((game) =>
    Object.entries({ "seeded play": latchesInPlay, "its lines all on": busiestLatches }).map(
      ([name, latches]): Benchmark => ({
        name: `${game} sound at 48 kHz, ${name}`,
        unit: "frames/s",
        measure: () => framesPerSecond(game, latches(game)),
      }),
    ),
  );
