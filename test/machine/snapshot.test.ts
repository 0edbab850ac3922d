import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createMachine, Replay } from "../../src/index.ts";
import { everyRuleSet, randomPlay } from "../../src/machine/random-play.ts";
import { romsWithoutBombs } from "../support/roms.ts";

/** All that can be read of a frame, with the picture too if asked. */
function reading(machine, withPicture) {
  const { vectors, sound, credits, playing } = machine;
  const picture = withPicture && [Buffer.from(machine.screen.bands).toString("base64"), machine.outlines()];
  return JSON.stringify([machine.observe(), vectors, sound, credits, playing, machine.highScores(), picture]);
}

function future(replay, frames) {
  const readings = [reading(replay.machine, true)];
  for (let i = 1; i <= frames; i++) {
    replay.step();
    readings.push(reading(replay.machine, i === frames));
  }
  return readings;
}

/** Each object that the machine holds, under the path by which it is first reached. */
function wiring(machine) {
  const paths = new Map([[machine, "machine"]]);
  for (const [part, path] of paths) {
    if (Object.isFrozen(part) || ArrayBuffer.isView(part)) continue;
    for (const [key, value] of Object.entries(part)) {
      if (typeof value === "object" && value !== null && !paths.has(value)) paths.set(value, `${path}.${key}`);
    }
  }
  return [...paths].map(([part, path]) => ({ part, place: `${path} ${Object.keys(part).length}` }));
}

describe.each(everyRuleSet)("a snapshot of $game $switches", ({ game, switches }) => {
  const play = fc.tuple(fc.nat(), fc.constantFrom(1, 2)).map(([seed, players]) => {
    return randomPlay(game, 20_000, seed, switches, players);
  });

  it("gives the same future on any frame, in the same machine, a new one or a used one", () => {
    fc.assert(
      fc.property(play, fc.noBias(fc.nat(12_000)), play, (recording, frame, otherRecording) => {
        const original = new Replay(recording);
        const saved = original.runTo(frame).snapshot();
        const expected = future(original, 300);
        const used = new Replay(recording);
        used.machine.restore(new Replay(otherRecording).runTo(3000).snapshot());
        future(used, 5);
        for (const replay of [original, new Replay(recording), used]) {
          replay.machine.restore(saved);
          expect(future(replay, 300)).toEqual(expected);
        }
      }),
      { numRuns: 25 },
    );
  });

  it("loses nothing when a run moves to another machine on every frame", () => {
    const recording = randomPlay(game, 12_000, 3, switches, 2);
    const straight = new Replay(recording);
    const relay = [0, 1, 2].map(() => new Replay(recording));
    for (let frame = 0; !straight.finished; frame++) {
      const [runner, next] = [relay[frame % 3], relay[(frame + 1) % 3]];
      straight.step();
      runner.step();
      next.machine.restore(runner.machine.snapshot());
      if (frame % 50 === 0) expect(reading(next.machine)).toBe(reading(straight.machine));
    }
  });

  it("can rely on the machine's objects staying wired as they were at power-on", () => {
    const replay = new Replay(randomPlay(game, 30_000, 4, switches, 2));
    const before = wiring(replay.machine);
    const after = wiring(replay.runTo());
    expect(after.map(({ place }) => place)).toEqual(before.map(({ place }) => place));
    expect(after.filter(({ part }, i) => part !== before[i].part).map(({ place }) => place)).toEqual([]);
  });
});

describe("restore", () => {
  it.each([
    ["game", () => createMachine("asteroids")],
    ["switches", () => createMachine("invaders", { switches: { lives: 5 } })],
    ["ROMs", () => createMachine("invaders", { roms: romsWithoutBombs() })],
  ])("refuses a snapshot from a machine with other %s, and changes nothing", (_, other) => {
    const machine = createMachine("invaders");
    machine.step();
    expect(() => machine.restore(other().snapshot())).toThrow(/the snapshot is of .*, but this is invaders/);
    expect(machine.frames).toBe(1);
  });
});
