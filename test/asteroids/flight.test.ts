import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { direction } from "../../src/asteroids/angles.ts";
import { touches } from "../../src/asteroids/octagon.ts";
import { Random } from "../../src/asteroids/random.ts";
import { Sound } from "../../src/asteroids/sounds.ts";
import { centre } from "../../src/asteroids/world.ts";
import { Control } from "../../src/hardware/controls.ts";
import { TableTop } from "./table-top.ts";

const game = () => new TableTop("arcade").start();

test("chance starts 1, 3, 7, and has dealt four rocks at power-on", () => {
  const random = new Random();
  expect(Array.from({ length: 9 }, () => random.draw())).toEqual([1, 3, 7, 15, 31, 63, 127, 255, 255]);
  const top = new TableTop("arcade");
  expect(top.seen.random).toBe(60074);
  expect(top.rocks).toEqual([
    [0, 5888, 3, 0],
    [0, 5888, 3, 3],
    [0, 2560, 3, 3],
    [5376, 0, 3, 1],
  ]);
});

describe("the ship", () => {
  test("turns 3 units a frame, and left wins", () => {
    const top = game();
    expect(top.run(2, Control.right).ship[2]).toBe(250);
    expect(top.run(5, Control.left | Control.right).ship[2]).toBe(9);
  });

  test("thrusts on every other frame up to a top speed, and drag brings it to rest", () => {
    const top = game().disarm();
    expect(top.run(10, Control.thrust).ship.slice(3)).toEqual([5 * 254, 0]);
    expect(top.run(200, Control.thrust).ship[3]).toBe(16_383);
    expect(top.run(2).ship[3]).toBe(16_383 - 127);
    expect(top.run(3000).ship[3]).toBe(0);
  });

  test("keeps its heading and the fractions of its speed for the next life", () => {
    const top = game();
    const [, , heading, vx, vy] = top.run(20, Control.left | Control.thrust).ship;
    top.field.destroyShip();
    top.until(({ ship }) => ship);
    expect(top.seen.ship).toEqual([centre.x, centre.y, heading, vx & 255, vy & 255]);
  });

  test("breaks into six pieces, which go out one by one", () => {
    const top = game();
    top.shoot(top.ship);
    const counts = new Set();
    top.until(({ wreck }) => counts.add(top.drawn("debris").length) && !wreck);
    expect([...counts]).toEqual([6, 5, 4, 3, 2, 1, 0]);
  });

  test.each([
    [-5, true],
    [-4, false],
    [3, false],
    [4, true],
  ])("with a rock %i cells from the centre, emerges: %s", (cells, emerges) => {
    const top = game();
    top.field.destroyShip();
    top.placeRock(centre.x + 256 * cells, centre.y);
    expect(top.run(220).ship !== null).toBe(emerges);
  });
});

describe("hyperspace", () => {
  /** What comes of a jump with that many rocks about, from that state of the generator. */
  function jump(rocks, chance) {
    const top = game().disarm();
    for (let i = 0; i < rocks; i++) top.placeRock(0, 0);
    top.game.stage.random.state = chance;
    expect(top.run(47, Control.hyperspace)).toMatchObject({ ship: null, wreck: null });
    return top.run();
  }
  const chances = Array.from({ length: 64 }, (_, i) => 1 + 1021 * i);

  test("is never fatal among 19 rocks, and ends away from the edges", () => {
    for (const chance of chances) {
      const [x, y] = jump(19, chance).ship;
      expect([x >> 8 >= 3 && x >> 8 <= 28, y >> 8 >= 3 && y >> 8 <= 20]).toEqual([true, true]);
    }
  });

  test("is fatal about one time in four among few", () => {
    const fatal = chances.filter((chance) => jump(4, chance).wreck);
    expect(fatal.length / chances.length).toBeCloseTo(1 / 4, 0.8);
  });
});

describe("missiles", () => {
  test("take a press each, four at most", () => {
    const top = game();
    expect(top.run(20, Control.fire).shots.filter(Boolean)).toHaveLength(1);
    for (let i = 0; i < 12; i++) top.run(1, i % 2 ? Control.fire : 0);
    expect(top.drawn("shot")).toHaveLength(4);
  });

  test.each([0, 1, 2, 3])("are seen for 69 to 72 frames (fired %i frames on)", (wait) => {
    const top = game();
    top.run(wait);
    const frames = top.until(() => top.drawn("shot").length === 0, Control.fire) - 1;
    expect([69, 70, 71, 72]).toContain(frames);
  });
});

describe("rocks", () => {
  test.each([
    [3, 20, [2, 2]],
    [2, 50, [1, 1]],
    [1, 100, []],
  ])("of size %i score %i, leave %j and explode for 38 frames", (size, points, fragments) => {
    const top = game();
    expect(top.shoot(top.placeRock(1000, 1000, size)).scores[0]).toBe(points);
    expect(top.rocks.map((rock) => rock[2])).toEqual([0, ...fragments]);
    expect(top.until(({ rocks }) => !rocks[0])).toBe(38);
  });

  test("make only the fragments that there are slots for", () => {
    const top = game();
    for (let i = 0; i < 25; i++) top.placeRock(0, 0, 1);
    top.shoot(top.placeRock(1000, 1000));
    expect(top.rocks.filter((rock) => rock[2] === 2)).toHaveLength(1);
  });

  test("come in waves of 4, 6, 8, 10, then 11", () => {
    const top = game().disarm();
    top.calm = false;
    const waves = Array.from({ length: 6 }, () => {
      top.field.rocks.clear();
      top.until(() => top.rocks.length > 0);
      return top.rocks.length;
    });
    expect(waves).toEqual([4, 6, 8, 10, 11, 11]);
  });

  test("are hit within an octagon", () => {
    expect([touches(85, 0, 42), touches(86, 0, 42)]).toEqual([true, false]);
    expect([touches(-86, 0, 42), touches(-87, 0, 42)]).toEqual([true, false]);
    expect([touches(62, 62, 42), touches(62, 64, 42)]).toEqual([true, false]);
  });
});

describe("the arcade's saucer", () => {
  test("spares a player who has just hit one of a crowd", () => {
    const arrival = (crowd) => {
      const top = game();
      for (let i = 0; i < crowd; i++) top.placeRock(0, 3000, 1);
      top.run(550);
      top.shoot(top.placeRock(1000, 1000, 1));
      return top.until(({ saucer }) => saucer);
    };
    expect(arrival(2)).toBeLessThan(40);
    expect(arrival(6)).toBeGreaterThanOrEqual(80 * 4 - 3);
  });

  test("is large at first, and then always small from 30,000 points", () => {
    const top = game().disarm();
    top.players.scores[0] = 30_000;
    const sizes = Array.from({ length: 7 }, () => {
      top.until(({ saucer }) => !saucer);
      top.until(({ saucer }) => saucer);
      return top.seen.saucer[2];
    });
    expect(sizes).toEqual([2, 2, 2, 1, 1, 1, 1]);
  });

  test.each([
    [1, 1000],
    [2, 200],
  ])("of size %i scores %i, shot or rammed", (size, points) => {
    const top = game();
    top.field.sendSaucer(size, true, 0);
    expect(top.shoot(top.field.saucer).scores[0]).toBe(points);
    top.until(({ saucer }) => !saucer);
    top.field.sendSaucer(size, true, centre.y);
    top.field.saucer.x = centre.x;
    expect(top.run()).toMatchObject({ scores: [2 * points, 0], ship: null });
  });

  test("finds the direction to within 4 of 256 units", () => {
    const offset = fc.integer({ min: -128, max: 127 });
    fc.assert(
      fc.property(offset, offset, (x, y) => {
        fc.pre(x !== 0 || y !== 0);
        expect(Math.abs(direction(x, y) - (Math.atan2(y, x) * 128) / Math.PI)).toBeLessThan(4);
      }),
    );
  });
});

describe("sound", () => {
  test("the heartbeat's two notes alternate, and quicken as the wave wears on", () => {
    const top = game().disarm();
    top.placeRock(0, 0);
    const nextNote = () => [
      top.until(({ sounds }) => !sounds[0]) + top.until(({ sounds }) => sounds[0]),
      top.seen.sounds[0],
    ];
    expect([nextNote()[1], nextNote()[1], nextNote()[1]]).toEqual([1, 2, 1]);
    expect(nextNote()[0]).toBeGreaterThan(45);
    top.run(3000);
    nextNote();
    expect(nextNote()[0]).toBe(8 + 4);
  });

  test("a shot sounds for 16 frames, and a second one starts over after a frame of silence", () => {
    const top = game();
    const heard = Array.from({ length: 22 }, (_, i) => top.run(1, i === 0 || i === 3 ? Control.fire : 0).sounds[2]);
    expect(heard.join("")).toBe(`1110${"1".repeat(16)}00`);
  });

  test("an extra ship chimes on and off for 88 frames", () => {
    const top = game();
    top.players.award(10_000);
    const heard = Array.from({ length: 120 }, () => top.run() && top.board.sound.get(Sound.extraLife));
    expect(heard.filter(Boolean)).toHaveLength(44);
    expect(heard.slice(88)).not.toContain(1);
  });

  test("attract mode is silent", () => {
    const top = new TableTop("arcade");
    top.until(({ saucerShots }) => saucerShots[0]);
    expect(top.board.sound.value).toBe(0);
  });
});
