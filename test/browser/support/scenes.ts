import { Control, createMachine, Tape } from "../../../dist/index.js";

const longestScene = 30_000;
const every = (frames, seen) => seen.frame % frames < frames / 2;
const tapping = (control, frames, seen) => (every(frames, seen) ? control : 0);
const pacingAndFiring = (seen) => tapping(Control.fire, 16, seen) | (every(300, seen) ? Control.right : Control.left);
const spinningAndFiring = (seen) => Control.left | tapping(Control.fire, 16, seen);

/**
 * Records a scene. `hold` gives the controls during a game, and without it no game is begun.
 * The scene ends `after` frames from the first on which `until` is true, so it follows a change in the rules.
 */
export function record(game, { hold, until, after = 0 }, options = {}) {
  const machine = createMachine(game, options);
  const tape = new Tape();
  let before = machine.observe();
  let frames = Number.POSITIVE_INFINITY;
  machine.step();
  while (machine.frames < frames) {
    if (machine.frames > longestScene) throw new Error("the scene never comes about");
    const seen = machine.observe();
    if (frames > longestScene && until(seen, before, machine)) frames = machine.frames + after;
    before = seen;
    const starting = machine.credits > 0 ? Control.start1 : seen.frame % 48 < 4 ? Control.coin : 0;
    const controls = !hold ? 0 : machine.playing ? hold(seen) : starting;
    tape.record(machine.frames, controls);
    machine.step(controls);
  }
  return { format: 1, game, ...options, frames, inputs: tape.inputs(frames) };
}

/** Half of the 55 frames in which the fleet takes a step. */
const halfRipple = 27;
const underFirstShield = 34;

export const scenes = {
  invaders: {
    attract: { until: (seen) => seen.mode === 1, after: -60 },
    "ripple-half-way": {
      hold: () => 0,
      until: (seen, before) => seen.cannon && before.fleet && seen.fleet[0] !== before.fleet[0],
      after: halfRipple,
    },
    drop: {
      hold: () => 0,
      until: (seen, before) => seen.fleet && before.fleet && seen.fleet[1] > before.fleet[1],
      after: halfRipple,
    },
    "shield-damage": {
      hold: (seen) => (seen.cannon?.[0] < underFirstShield ? Control.right : tapping(Control.fire, 16, seen)),
      until: (seen) => seen.scores[0] > 0,
    },
    saucer: { hold: pacingAndFiring, until: (seen) => seen.cannon && Math.abs(seen.saucer?.[0] - 100) < 4 },
    "game-over": {
      hold: pacingAndFiring,
      until: (seen, _, machine) => seen.scores[0] > 0 && !machine.playing,
      after: -10,
    },
  },
  asteroids: {
    attract: { until: (seen) => seen.rocks.some(Boolean), after: 150 },
    thrust: {
      hold: (seen) => (seen.ship?.[2] < 24 ? Control.left : Control.thrust),
      until: (seen, before, { shapes }) =>
        seen.ship?.[0] - before.ship?.[0] > 16 && shapes.some(({ name }) => name.startsWith("burning-ship")),
    },
    split: { hold: spinningAndFiring, until: (seen) => seen.scores[0] > 0, after: 20 },
    saucer: { hold: () => 0, until: (seen) => seen.ship && Math.abs(seen.saucer?.[0] - 4096) < 2500 },
    wreck: { hold: spinningAndFiring, until: (seen) => seen.wreck, after: 50 },
    "drop-in": { hold: () => 0, until: (seen) => seen.dropScale > 1, after: 4 },
    initials: {
      hold: (seen) =>
        seen.mode === 2
          ? seen.frame % 64 < 32
            ? Control.left
            : tapping(Control.hyperspace, 96, seen)
          : spinningAndFiring(seen),
      until: (seen) => seen.mode === 2 && seen.highScores[0][2] > 1,
    },
  },
};
