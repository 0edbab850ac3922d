import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createMachine } from "../../src/machine/machine.ts";
import { randomPlay } from "../../src/machine/random-play.ts";
import { Replay } from "../../src/machine/replay.ts";

const seeds = fc.nat();
const playerCounts = fc.constantFrom(1, 2);

/** A slow rock takes minutes to leave the centre only if others keep taking its place. This is one minute. */
const longestWait = 3700;

const within = (value, limit) => Number.isInteger(value) && value >= 0 && value < limit;
const looks = (machine) => JSON.stringify([machine.observe(), machine.sound, machine.vectors, machine.playing]);

describe.each(["house", "arcade"])("under %s rules", (rules) => {
  const play = (frames, seed, players) =>
    new Replay(randomPlay("asteroids", frames, seed, { rules, coinage: "free play" }, players));

  test("random play stays in the world, a waiting ship always returns, and games end", () => {
    fc.assert(
      fc.property(seeds, playerCounts, (seed, players) => {
        const replay = play(30_000, seed, players);
        let [waited, gamesOver, lastMode] = [0, 0, 0];
        while (!replay.finished) {
          replay.step();
          const { frame, mode, ship, wreck, saucer, shots, saucerShots, rocks, lives } = replay.machine.observe();
          const things = [ship, wreck, saucer, ...shots, ...saucerShots, ...rocks].filter(Boolean);
          if (!things.every(([x, y]) => within(x, 8192) && within(y, 6144))) throw new Error(`astray in ${frame}`);
          if (Math.min(...lives) < 0) throw new Error(`ships are owed in ${frame}`);
          waited = mode === 1 && !ship ? waited + 1 : 0;
          if (waited > longestWait) throw new Error(`still no ship in ${frame}`);
          if (lastMode === 1 && mode !== 1) gamesOver++;
          lastMode = mode;
        }
        expect(gamesOver).toBeGreaterThan(0);
      }),
      { numRuns: 12 },
    );
  });

  test("a snapshot of any frame gives the same picture and future, on this machine or a new one", () => {
    fc.assert(
      fc.property(seeds, playerCounts, fc.nat(8000), (seed, players, frame) => {
        const replay = play(frame + 700, seed, players);
        const saved = replay.runTo(frame).snapshot();
        const future = (machine) => {
          const seen = [Buffer.from(machine.screen.bands).toString("base64"), looks(machine)];
          while (machine.frames < frame + 300) {
            machine.step(replay.tape.at(machine.frames));
            if (machine.frames % 20 === 1) seen.push(looks(machine));
          }
          return seen.join();
        };
        const expected = future(replay.machine);
        for (const machine of [replay.runTo(), createMachine("asteroids", { switches: replay.machine.switches })]) {
          machine.restore(saved);
          expect(future(machine) === expected).toBe(true);
        }
      }),
      { numRuns: 40 },
    );
  });

  test("looking at every frame changes nothing, and the lines are those of the shapes", () => {
    const [watched, unwatched] = [play(3000, 7, 2), play(3000, 7, 2)];
    while (!watched.finished) {
      watched.step();
      const { vectors, shapes, screen } = watched.machine;
      expect(String(vectors) === String(shapes.flatMap((shape) => shape.vectors))).toBe(true);
      expect(screen.width).toBe(1024);
    }
    expect(looks(watched.machine)).toBe(looks(unwatched.runTo()));
  });
});
