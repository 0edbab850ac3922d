import { describe, expect, test } from "vitest";
import { centre } from "../../src/asteroids/world.ts";
import { Control } from "../../src/hardware/controls.ts";
import { createMachine } from "../../src/machine/machine.ts";
import { TableTop } from "./table-top.ts";

const sevenSeconds = 431;
const saucerComes = ({ saucer }) => saucer;
const saucerGoes = ({ saucer }) => !saucer;
const shipComes = ({ ship }) => ship;

const attract = () => new TableTop("house").becalm();
const game = () => new TableTop("house").start();
const share = (values, test) => values.filter(test).length / values.length;

/** Runs many frames, and tells `note` of the saucer's age in each one in which it flies. */
function watchSaucers(top, frames, note) {
  for (let frame = 0, age = 0; frame < frames; frame++) {
    top.run();
    if (top.field.saucer.flying) note(age++, top.field.saucer);
    else age = 0;
  }
}

/** For each of the saucer's shots, whether it was within the aiming error of the line to the centre. */
function shotsOnTarget(top, frames) {
  const shots = [];
  top.disarm().field.saucerMissiles.fire = (saucer, angle) => {
    const error = (angle - saucer.aimAt(centre, 0, 0)) & 255;
    shots.push(error < 16 || error >= 240);
  };
  top.run(frames);
  return shots;
}

test("house rules are the default, and the arcade's are a switch away", () => {
  expect(createMachine("asteroids").switches.rules).toBe("house");
  const arcade = createMachine("asteroids", { switches: { rules: "arcade" } });
  arcade.step();
  expect(arcade.observe()).not.toHaveProperty("dropScale");
  expect(arcade.shapes.map(({ name }) => name)).not.toContain("GAME OVER");
});

describe("the saucer arrives", () => {
  test("not before 7 s, then at once, and a further 7 s after it has left", () => {
    const top = attract();
    expect(top.until(saucerComes)).toBe(sevenSeconds);
    top.until(saucerGoes);
    expect(top.until(saucerComes)).toBe(sevenSeconds);
  });

  test("a full 7 s after a game's first ship, however long attract mode had waited", () => {
    const top = attract();
    top.run(400);
    expect(top.start().until(saucerComes)).toBe(sevenSeconds);
  });

  test("7 s after the last one has finished exploding", () => {
    const top = game();
    top.until(saucerComes);
    expect(top.shoot(top.field.saucer).saucer[2]).toBe(0);
    top.until(saucerGoes);
    expect(top.until(saucerComes)).toBe(sevenSeconds);
  });

  test("on time in a crowd of rocks, just after one was hit", () => {
    const top = game();
    for (let i = 0; i < 12; i++) top.placeRock(1000 + 400 * i, 500, 1);
    top.run(sevenSeconds - 11);
    top.shoot({ x: 1000, y: 500 });
    expect(top.until(saucerComes)).toBe(10);
  });

  test("from the left, then from each side in turn, already moving", () => {
    const starts = [];
    watchSaucers(attract(), 3500, (age, { x }) => age === 0 && starts.push(x));
    expect(starts).toEqual([16, 8175, 16, 8175]);
  });

  test("at any height, evenly", () => {
    const heights = [];
    watchSaucers(attract(), 400_000, (age, { y }) => age === 0 && heights.push(y));
    for (const third of [0, 1, 2]) {
      expect(share(heights, (y) => Math.floor(y / 2048) === third)).toBeCloseTo(1 / 3, 1);
    }
  });

  test.each([
    [2990, "large", 2],
    [3000, "small", 1],
  ])("at a score of %i, %s", (score, _, size) => {
    const top = game();
    top.players.scores[0] = score;
    top.until(saucerComes);
    expect(top.seen.saucer[2]).toBe(size);
  });
});

describe("the saucer's path", () => {
  test("changes only every 1.5 s: straight half the time, up a quarter and down a quarter", () => {
    const picks = [];
    let course = 0;
    watchSaucers(attract(), 400_000, (age, { vy }) => {
      if (age === 0) course = 0;
      else if (age % 92 === 0) picks.push(vy);
      else if (vy !== course) throw new Error(`it turned at age ${age}`);
      course = vy;
    });
    expect(share(picks, (vy) => vy === 0)).toBeCloseTo(1 / 2, 1);
    expect(share(picks, (vy) => vy === 16)).toBeCloseTo(1 / 4, 1);
    expect(share(picks, (vy) => vy === -16)).toBeCloseTo(1 / 4, 1);
    // One pick says nothing about the next.
    expect(share(picks, (vy, i) => vy === picks[i + 1])).toBeCloseTo(3 / 8, 1);
  });

  test("a right-to-left saucer still goes left after a zig", () => {
    const top = attract();
    top.until(({ saucer }) => saucer && top.field.saucer.vx < 0 && top.field.saucer.vy !== 0);
    const [x, y] = top.seen.saucer;
    const [laterX, laterY] = top.run().saucer;
    expect([laterX - x, Math.abs(laterY - y)]).toEqual([-16, 16]);
  });

  test("ends at the far edge", () => {
    const top = attract();
    top.until(saucerComes);
    expect(top.run(510).saucer[0]).toBe(8176);
    expect(top.run().saucer).toBeNull();
  });

  test("ends as soon as the ship is destroyed", () => {
    const top = game();
    top.until(saucerComes);
    expect(top.shoot(top.ship)).toMatchObject({ ship: null, saucer: null });
  });
});

describe("the saucer fires", () => {
  test("every half second, into two slots", () => {
    const top = attract();
    top.until(saucerComes);
    expect(top.until(({ saucerShots }) => saucerShots[0])).toBe(31);
    expect(top.until(({ saucerShots }) => saucerShots[1])).toBe(31);
    // The third shot finds both slots busy, and the fourth takes the first again.
    const busy = top.until(({ saucerShots }) => !saucerShots[0]);
    expect(busy + top.until(({ saucerShots }) => saucerShots[0])).toBe(62);
  });

  // A random shot is on target one time in eight.
  test("aiming a quarter of its shots if it is large", () => {
    expect(share(shotsOnTarget(game(), 300_000), Boolean)).toBeCloseTo(1 / 4 + 3 / 4 / 8, 1.5);
  });

  test("aiming them all if it is small", () => {
    const top = game();
    top.players.scores[0] = 3000;
    expect(share(shotsOnTarget(top, 20_000), Boolean)).toBe(1);
  });

  test("at random while the ship is not flying", () => {
    const top = attract();
    top.players.scores[0] = 3000;
    expect(share(shotsOnTarget(top, 300_000), Boolean)).toBeCloseTo(1 / 8, 1.5);
  });
});

describe("the next wave", () => {
  function shootLastRock(top) {
    top.calm = false;
    top.shoot(top.placeRock(500, 500, 1));
    top.until(() => top.rocks.length === 0);
  }

  test("comes 4 s after the last rock has gone", () => {
    const top = game();
    shootLastRock(top);
    expect(top.until(() => top.rocks.length > 0)).toBe(246);
  });

  test("waits for a saucer to go", () => {
    const top = game();
    top.run(300);
    shootLastRock(top);
    top.disarm().until(saucerComes);
    expect(top.until(() => top.rocks.length > 0)).toBe(511);
    expect(top.seen.saucer).toBeNull();
  });
});

describe("the ship returns", () => {
  /** Stops on the frame in which the wreck has gone. */
  function wrecked(top = game()) {
    top.shoot(top.ship);
    top.until(({ wreck }) => !wreck);
    return top;
  }

  test("only when the centre is clear, and then drops in", () => {
    const top = wrecked();
    const rock = top.placeRock(centre.x, centre.y);
    expect(top.run(300).ship).toBeNull();
    rock.x = 0;
    expect(top.run()).toMatchObject({ ship: [centre.x, centre.y, 0, 0, 0], dropScale: 3 });
  });

  test.each(["missiles", "saucerMissiles"])("only when all %s have expired", (side) => {
    const top = wrecked();
    top.field[side].fire({ x: 0, y: 0, vx: 0, vy: 0 }, 0);
    top.until(() => !top.field[side].anyFlying);
    expect(top.seen.ship).toBeNull();
    expect(top.until(shipComes)).toBe(1);
  });

  test("only when a saucer that came during the wreck has gone", () => {
    const top = game();
    top.run(sevenSeconds - 100);
    expect(wrecked(top).seen.saucer).not.toBeNull();
    top.until(({ saucer, ship }) => ship || !saucer);
    expect(top.seen).toMatchObject({ ship: null, saucer: null });
    expect(top.until(shipComes)).toBeLessThanOrEqual(73);
  });

  test("at rest and facing right, however it was flying", () => {
    const top = game();
    top.run(37, Control.left | Control.thrust);
    wrecked(top).until(shipComes);
    expect(top.seen.ship).toEqual([centre.x, centre.y, 0, 0, 0]);
  });

  test("and the saucer's timer has stood still while it waited", () => {
    const top = game();
    top.shoot(top.ship);
    const spent = 1 + top.until(({ wreck }) => !wreck);
    const rock = top.placeRock(centre.x, centre.y);
    expect(top.run(1000).saucer).toBeNull();
    rock.x = 0;
    top.until(shipComes);
    expect(top.until(saucerComes)).toBe(sevenSeconds - spent);
  });
});

describe("the drop-in", () => {
  test("starts at 3 times the size and shrinks by 3 sizes a second", () => {
    const top = game();
    for (let frame = 0; frame < 60; frame++, top.run()) {
      const scale = Math.max(1, 3 - (3 * frame) / 61.5234375);
      expect(top.seen.dropScale).toBeCloseTo(scale, 9);
      expect(4 * top.drawn("ship")[0].scale).toBeCloseTo(scale, 2);
    }
  });

  test("leaves the ship's reach as it is", () => {
    const top = game();
    const rock = top.placeRock(centre.x + 2 * (42 + 28) + 2, centre.y, 1);
    expect(top.run().ship).not.toBeNull();
    rock.x--;
    expect(top.run().ship).toBeNull();
  });

  test("does not follow hyperspace", () => {
    const top = game();
    for (let i = 0; i < 20; i++) top.placeRock(0, 0);
    top.run(1, Control.hyperspace);
    top.until(shipComes);
    expect(top.seen.dropScale).toBe(1);
  });
});

test("the flame flares on a random half of the frames, and never without thrust", () => {
  const top = game().disarm();
  const flames = (frames, controls) =>
    Array.from({ length: frames }, () => top.run(1, controls) && top.drawn("burning-ship").length);
  expect(flames(50, 0)).not.toContain(1);
  const lit = flames(4000, Control.thrust);
  expect(share(lit, Boolean)).toBeCloseTo(1 / 2, 1.3);
  for (const lag of [1, 2, 4, 8]) expect(share(lit, (flame, i) => flame === lit[i + lag])).toBeCloseTo(1 / 2, 1.3);
});

test("the machine starts at GAME OVER, and waves and saucers keep coming under it", () => {
  const top = new TableTop("house");
  top.run();
  expect(top.drawn("GAME OVER")).toHaveLength(1);
  expect(top.drawn("rock")).toHaveLength(4);
  top.field.rocks.clear();
  top.until(({ saucer, wave }) => saucer && wave === 2);
  expect(top.drawn("GAME OVER")).toHaveLength(1);
  expect(top.start().drawn("GAME OVER")).toHaveLength(0);
  top.endGame(0).run(10);
  expect(top.drawn("GAME OVER")).toHaveLength(1);
});
