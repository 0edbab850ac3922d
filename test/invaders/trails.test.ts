import fc from "fast-check";
import { expect, it } from "vitest";
import { Replay } from "../../src/index.ts";
import { randomPlay } from "../../src/machine/random-play.ts";
import { living, Mode } from "./table.ts";

/** The sky, from under the scores to over the shields, and the cannon's own row. */
const lanes = [
  { top: 32, bottom: 192 },
  { top: 216, bottom: 224 },
];

/** Where something may be lit. An invader is up to a step behind the origin, and a drop above it. */
function occupied({ fleet, invaders, explosion, cannon, shot, bombs, saucer }) {
  const boxes = [];
  const add = (place, left, top, right, bottom) => {
    if (place) boxes.push([place[0] + left, place[1] + top, place[0] + right, place[1] + bottom]);
  };
  for (let slot = 0; slot < 55; slot++) {
    const [row, column] = [Math.floor(slot / 11), slot % 11];
    if ((invaders[row] >> column) & 1) add([fleet[0] + 16 * column, fleet[1] - 16 * row], 0, -8, 16, 8);
  }
  add(explosion, -2, -8, 18, 8);
  add(cannon && [cannon[0], 216], 0, 0, 16, 8);
  add(saucer && [saucer[0], 40], 0, 0, 24, 8);
  for (const missile of [shot, ...bombs]) add(missile, 0, 0, 8, 8);
  return boxes;
}

function strayPixels(machine) {
  const boxes = occupied(machine.observe());
  const stray = [];
  for (const { top, bottom } of lanes) {
    for (let y = top; y < bottom; y++) {
      for (let x = 0; x < 224; x++) {
        const inside = ([left, top, right, bottom]) => x >= left && x < right && y >= top && y < bottom;
        if (machine.screen.get(x, y) && !boxes.some(inside)) stray.push(`${x},${y}`);
      }
    }
  }
  return stray;
}

it("random play leaves no trail, but for the last invader's", () => {
  let looks = 0;
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const replay = new Replay(randomPlay("invaders", 20_000, seed, { lives: 6 }));
      let earlier = [];
      for (let frames = 100; !replay.finished; frames += 100) {
        const now = replay.runTo(frames).observe();
        const stray = now.mode === Mode.play && living(now) > 1 ? strayPixels(replay.machine) : [];
        looks += Number(now.mode === Mode.play);
        // A spent shot waits a frame or so to be rubbed out. A trail stays.
        expect(stray.filter((pixel) => earlier.includes(pixel))).toEqual([]);
        earlier = stray;
      }
    }),
    { numRuns: 8 },
  );
  expect(looks).toBeGreaterThan(500);
});
