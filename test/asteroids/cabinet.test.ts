import { describe, expect, test } from "vitest";
import { Control } from "../../src/hardware/controls.ts";
import { createMachine } from "../../src/machine/machine.ts";
import { TableTop } from "./table-top.ts";

const game = (options, button) => new TableTop("arcade", options).start(button);
const fullTable = Array.from({ length: 10 }, (_, i) => ({ score: 1000 - 100 * i, initials: "XYZ" }));

describe("coins", () => {
  /** The frames in which the credits rise, given the coin switch in each frame from 0. */
  function creditFrames(closed, coinage = "1 coin 1 play") {
    const top = new TableTop("arcade", { coinage });
    return [...closed.padEnd(200, ".")].flatMap((mark, frame) => {
      const before = top.seen.credits;
      return Array(top.run(1, mark === "#" ? Control.coin : 0).credits - before).fill(frame);
    });
  }

  test.each([
    ["a coin counts 32 frames after it has fallen", "..###", [37]],
    ["one closed frame is no coin", "..#.#.#", []],
    ["a bounce is one coin", "..##.##", [39]],
    ["a long press is a coin", `..${"#".repeat(52)}`, [86]],
    ["a longer one is a jam", `..${"#".repeat(53)}`, []],
    ["so is a switch that is closed at power-on", "###", []],
    ["a second coin hurries the first", "..##..##", [10, 40]],
  ])("%s", (_, closed, frames) => expect(creditFrames(closed)).toEqual(frames));

  test("buy what the price says", () => {
    expect(creditFrames("..##", "1 coin 2 plays")).toEqual([36, 36]);
    expect(creditFrames("..##..##..##", "2 coins 1 play")).toEqual([14]);
  });

  test("one credit starts a game for one, but not for two", () => {
    const top = new TableTop("arcade", { coinage: "1 coin 1 play", ships: 4 });
    expect(top.run(5, Control.start1).mode).toBe(0);
    top.run(5, Control.coin);
    top.until(() => top.drawn("PUSH START").length);
    expect(top.run(5, Control.start2)).toMatchObject({ mode: 0, credits: 1 });
    expect(top.run(1, Control.start1)).toMatchObject({ mode: 1, credits: 0, players: 1, lives: [4, 0] });
  });
});

describe("a game", () => {
  test("starts on the picture of two frames before, and brings ship and rocks 128 frames later", () => {
    const top = new TableTop("arcade");
    top.run(10);
    const picture = top.game.monitor.vectors;
    top.run();
    top.run(1, Control.start1);
    expect(top.game.monitor.vectors).toEqual(picture);
    expect(top.until(({ ship, wave }) => ship || wave)).toBe(128);
    expect([top.seen.ship.length, top.rocks.length]).toEqual([5, 4]);
  });

  test.each([
    [9990, 10_090],
    [99_990, 90],
  ])("gives a ship for passing from %i to %i", (before, after) => {
    const top = game();
    top.players.scores[0] = before;
    expect(top.shoot(top.placeRock(0, 0, 1))).toMatchObject({ scores: [after, 0], lives: [4, 0] });
    expect(top.drawn("reserve-ship")).toHaveLength(4);
  });

  test("for two passes from field to field, and stays with the one who has ships left", () => {
    const top = game({}, Control.start2);
    top.placeRock(500, 500);
    const turns = Array.from({ length: 3 }, (_, turn) => {
      if (turn === 1) top.players.lives[1] = 1;
      top.field.destroyShip();
      top.until(({ ship }) => ship);
      return [top.seen.player, top.rocks.length];
    });
    expect(turns).toEqual([
      [2, 4],
      [1, 1],
      [1, 1],
    ]);
  });
});

describe("initials", () => {
  function accept(top) {
    top.run(4);
    top.run(3, Control.hyperspace);
  }

  test("are chosen with the rotate buttons and taken with hyperspace, and then the table shows", () => {
    const top = game().endGame(500);
    top.run(16, Control.left);
    accept(top);
    top.run(16, Control.right);
    accept(top);
    expect(top.game.playing).toBe(true);
    accept(top);
    expect(top.game.highScores()).toEqual([{ score: 500, initials: "CZA" }]);
    expect([top.game.playing, top.run().mode, top.drawn("HIGH SCORES").length]).toEqual([false, 3, 1]);
  });

  test("are taken from the second player first", () => {
    const top = game({}, Control.start2).endGame(700, 300);
    expect(top.seen.player).toBe(2);
    top.run(8, Control.left);
    for (let i = 0; i < 3; i++) accept(top);
    expect(top.seen).toMatchObject({ mode: 2, player: 1 });
    expect(top.game.highScores()).toEqual([
      { score: 700, initials: "A  " },
      { score: 300, initials: "BAA" },
    ]);
  });

  test("stand as they are when time is up", () => {
    const top = game().endGame(500);
    expect(top.until(({ mode }) => mode === 3)).toBeGreaterThan(15 * 256);
    expect(top.game.highScores()).toEqual([{ score: 500, initials: "A  " }]);
  });

  test("are not wanted for a score that only ties the tenth", () => {
    expect(game({ highScores: fullTable }).endGame(100).game.playing).toBe(false);
  });

  test("are not wanted from a second player whom the first pushes off the table", () => {
    const top = game({ highScores: fullTable }, Control.start2).endGame(5000, 150);
    expect(top.seen).toMatchObject({ mode: 2, player: 1 });
    expect(top.game.highScores().map(({ score }) => score)).not.toContain(150);
  });
});

describe("the machine", () => {
  test("has a stored table from power-on, which takes turns with the field", () => {
    const machine = createMachine("asteroids", { highScores: fullTable });
    expect(machine.highScores()).toEqual(fullTable);
    const modes = Array.from({ length: 2100 }, () => machine.step() ?? machine.observe().mode);
    expect([modes[0], modes[1022], modes[1023], modes[2047]]).toEqual([3, 3, 0, 3]);
    expect(machine.outlines()).toEqual([]);
  });

  test("outlines each rock with an octagon round the place where it is drawn", () => {
    const machine = createMachine("asteroids");
    machine.step();
    const middle = (points, axis) => points.reduce((sum, point) => sum + point[axis], 0) / 8;
    const rocks = machine.shapes.filter(({ name }) => name.startsWith("rock"));
    expect(machine.outlines().map(({ points }) => [middle(points, 0), 1023 - middle(points, 1)])).toEqual(
      rocks.map(({ x, y }) => [x, y]),
    );
    expect(rocks).toHaveLength(4);
  });
});
