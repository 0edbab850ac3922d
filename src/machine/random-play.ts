import { Control } from "../hardware/controls.ts";
import type { SwitchValues } from "../parts/game.ts";
import { cabinets, type GameName, gameNames } from "./games.ts";
import { attractRecording, type Recording } from "./recording.ts";
import { Tape } from "./tape.ts";

const longestHold = 24;

/** Each game, once for each setting of its `rules` switch if it has one. */
export const everyRuleSet = gameNames.flatMap((game) => {
  const settings: SwitchValues[] = cabinets[game].switches.rules?.values.map((rules) => ({ rules })) ?? [{}];
  return settings.map((switches) => ({ game, switches }));
});

/** Numbers from 0 up to 1, from a linear congruential generator. Their high bits are the good ones. */
export function seededChance(seed: number): () => number {
  let state = seed;
  return (): number => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** A seeded player who mashes the buttons, and pays and starts again every few seconds. For tests and benchmarks. */
export function randomPlay(
  game: GameName,
  frames: number,
  seed: number,
  switches?: SwitchValues,
  players = 1,
): Recording {
  const roll = seededChance(seed);
  const below = (limit: number): number => Math.floor(roll() * limit);
  const sometimes = (control: number, oneIn: number): number => (below(oneIn) === 0 ? control : 0);
  const start = players === 2 ? Control.start2 : Control.start1;
  const tape = new Tape();
  for (let frame = 0; frame < frames; frame += 1 + below(longestHold)) {
    const steering = sometimes(Control.left, 3) | sometimes(Control.right, 3) | sometimes(Control.thrust, 4);
    const rare = sometimes(Control.hyperspace, 30) | sometimes(Control.coin, 40) | sometimes(start, 8);
    tape.record(frame, steering | sometimes(Control.fire, 2) | rare);
  }
  return { ...attractRecording(game, frames, switches), inputs: tape.inputs(frames) };
}
