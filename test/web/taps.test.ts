import fc from "fast-check";
import { expect, test } from "vitest";
import { Control } from "../../src/index.ts";
import { inTurn, openTab, playUntil, run } from "./arcade-rig.ts";

function inGame(game, wait) {
  const { arcade } = openTab(game);
  arcade.start(1);
  playUntil(arcade, inTurn);
  run(arcade, wait);
  return arcade;
}

const seen = (arcade) => arcade.session.machine.observe();
const anyMoment = (check) => fc.assert(fc.property(fc.nat(40), check), { numRuns: 20 });

test.each([
  ["invaders", "fire", (now) => now.shot !== null],
  ["invaders", "right", (now, before) => now.cannon[0] === before.cannon[0] + 1],
  ["asteroids", "fire", (now) => now.shots.filter(Boolean).length === 1],
  ["asteroids", "left", (now) => now.ship[2] === 3],
  ["asteroids", "thrust", (now) => now.ship[3] > 0],
  ["asteroids", "hyperspace", (now) => now.ship === null],
])("in %s a tap of %s that no frame saw is held until the game acts on it, and then let go", (game, control, acted) => {
  anyMoment((wait) => {
    const arcade = inGame(game, wait);
    const before = seen(arcade);
    arcade.pressed(Control[control]);
    playUntil(arcade, (machine) => acted(seen(arcade), before) || machine.frames > before.frame + 8);
    expect(acted(seen(arcade), before)).toBe(true);
    run(arcade, 2);
    expect(arcade.session.timeline.toRecording().inputs.at(-1)[1]).toEqual([]);
  });
});

test.each(["invaders", "asteroids"])("in %s a tap of the coin key is one credit", (game) => {
  anyMoment((wait) => {
    const { arcade } = openTab(game);
    run(arcade, 20 + wait);
    arcade.pressed(Control.coin);
    run(arcade, 60);
    expect(arcade.session.machine.credits).toBe(1);
  });
});

test("a key that is let go and pressed again between two frames fires again", () => {
  const arcade = inGame("asteroids", 0);
  for (let presses = 1; presses <= 3; presses++) {
    arcade.pressed(Control.fire);
    run(arcade, 4, Control.fire);
    expect(seen(arcade).shots.filter(Boolean)).toHaveLength(presses);
  }
});

test("a long press ends on the frame that it is let go", () => {
  const arcade = inGame("invaders", 0);
  const [x] = seen(arcade).cannon;
  arcade.pressed(Control.right);
  run(arcade, 20, Control.right);
  run(arcade, 10);
  expect(seen(arcade).cannon[0]).toBe(x + 20);
});

test("a tap during a pause is not kept for later", () => {
  const arcade = inGame("asteroids", 0);
  arcade.session.pause();
  arcade.pressed(Control.fire);
  arcade.session.resume();
  run(arcade, 8);
  expect(seen(arcade).shots.filter(Boolean)).toEqual([]);
});
