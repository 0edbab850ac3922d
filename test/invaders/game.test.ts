import { beforeAll, describe, expect, it } from "vitest";
import { Control } from "../../src/index.ts";
import { fighting, living, Mode, Table, tapFire } from "./table.ts";

const changes = (frames, read) => frames.map(read).filter((value, i, all) => i === 0 || value !== all[i - 1]);

describe("a game of two waves", () => {
  let frames = [];
  beforeAll(() => {
    frames = new Table().start().playUntil(({ wave }) => wave === 3, fighting);
  });

  it("pays 10, 20 and 30 by row: 990 a wave, besides saucers", () => {
    const scores = changes(frames, ({ scores }) => scores[0]);
    const prizes = scores.slice(1).map((score, i) => score - scores[i]);
    expect([10, 20, 30].map((points) => prizes.filter((prize) => prize === points).length)).toEqual([44, 44, 22]);
  });

  it("starts each wave lower", () => {
    const starts = [2, 3].map((number) => frames.find(({ wave }) => wave === number));
    expect(starts.map(({ fleet }) => fleet)).toEqual([
      [24, 152],
      [24, 168],
    ]);
    expect(starts.map(living)).toEqual([55, 55]);
  });

  it("gives one bonus cannon, at 1500", () => {
    const inPlay = frames.filter(({ mode }) => mode === Mode.play);
    const gains = inPlay.filter(({ reserve }, i) => reserve > inPlay[i - 1]?.reserve);
    expect(gains.length).toBe(1);
    const paid = inPlay.indexOf(gains[0]);
    expect(inPlay[paid].scores[0]).toBeGreaterThanOrEqual(1500);
    expect(inPlay[paid - 3].scores[0]).toBeLessThan(1500);
  });

  it("drops all three kinds of bomb, and never the squiggly one while the saucer is out", () => {
    for (const kind of [0, 1, 2]) expect(frames.some(({ bombs }) => bombs?.[kind])).toBe(true);
    expect(frames.some(({ saucer }) => saucer)).toBe(true);
    expect(frames.filter(({ saucer, bombs }) => saucer && bombs[2])).toEqual([]);
  });

  it("speeds the bombs from 4 pixels a step to 5 when eight invaders are left", () => {
    const falls = (test) => {
      const pairs = frames.slice(1).map((now, i) => [frames[i], now]);
      const falling = pairs.filter((pair) => pair.every((one) => one.bombs?.[0]?.[2] === 0 && test(living(one))));
      return new Set(falling.map(([before, now]) => now.bombs[0][1] - before.bombs[0][1]).filter(Boolean));
    };
    expect(falls((alive) => alive > 8)).toEqual(new Set([4]));
    expect(falls((alive) => alive < 8)).toEqual(new Set([5]));
  });
});

describe("coins and players", () => {
  it("counts a coin once however long it is held, up to 99", () => {
    const table = new Table().insertCoins(1);
    expect(table.run(50, Control.coin).at(-1).credits).toBe(2);
    expect(table.insertCoins(120).now.credits).toBe(99);
  });

  it("starts nothing without enough credits", () => {
    expect(new Table().run(300, Control.start1).at(-1).mode).toBe(Mode.attract);
    expect(new Table().insertCoins(1).run(300, Control.start2).at(-1).mode).toBe(Mode.startScreen);
  });

  it.each([3, 4, 5, 6])("gives %i cannons when the switch says so", (lives) => {
    expect(new Table({ switches: { lives } }).start().now.reserve).toBe(lives - 1);
  });

  it("lets two players take turns, each with a fleet and a score, and keeps the best score", () => {
    const table = new Table().start(2);
    const onlyFirstFires = (table) => (table.now.player === 1 ? tapFire(table) : 0) | Control.right;
    const frames = table.until(() => !table.machine.playing, onlyFirstFires);
    const inPlay = frames.filter(({ player }) => player);
    expect(changes(inPlay, ({ player }) => player)).toEqual([1, 2, 1, 2, 1, 2]);
    expect(new Set(inPlay.filter(({ player }) => player === 2).map(living))).toEqual(new Set([55]));
    const [first, second] = table.now.scores;
    expect([first > 0, second]).toEqual([true, 0]);
    expect(table.machine.highScores()).toEqual([{ score: first, initials: "" }]);
  });

  it("shows a stored high score from power-on", () => {
    expect(new Table({ highScores: [{ score: 1230, initials: "" }] }).step().high).toBe(1230);
  });
});

describe("attract mode", () => {
  it("goes round title, demo and coin screen for ever, without score or sound", () => {
    const frames = new Table().run(20_000);
    expect(changes(frames, ({ mode }) => mode).length).toBeGreaterThan(10);
    expect(frames.filter(({ mode, scores, sounds, note }) => mode > Mode.demo || scores[0] + sounds + note)).toEqual(
      [],
    );
  });

  it("has the demo shoot invaders until its cannon is hit", () => {
    const table = new Table();
    table.until(({ mode }) => mode === Mode.demo);
    const demo = table.until(({ mode }) => mode !== Mode.demo).slice(0, -1);
    expect(living(demo.at(-1))).toBeLessThan(55);
    expect(demo.some(({ cannon }) => cannon?.[1])).toBe(true);
  });

  it("tells both jokes in every second round", () => {
    const table = new Table();
    const seen = [];
    const jokes = { "carrier-inverted-y": "Y out", "carrier-upright-y": "Y in", "shot-invader-burst": "C bombed" };
    table.machine.watchDrawing((_, cell) => {
      if (table.now.mode === Mode.attract && jokes[cell?.name]) seen.push(jokes[cell.name]);
    });
    for (let round = 0; round < 3; round++) {
      table.until(({ mode }) => mode === Mode.demo);
      seen.push("demo");
      table.until(({ mode }) => mode !== Mode.demo);
    }
    expect(changes(seen, String)).toEqual(["demo", "Y out", "Y in", "demo", "C bombed", "demo"]);
  });
});
