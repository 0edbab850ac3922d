import { describe, expect, it } from "vitest";
import { Control } from "../../src/index.ts";
import { litPixels } from "../support/pixels.ts";
import { romsWithoutBombs } from "../support/roms.ts";
import { living, Mode, Table } from "./table.ts";

const moves = (frames) => frames.filter(({ fleet }, i) => i > 0 && String(fleet) !== String(frames[i - 1].fleet));
const gaps = (frames) => frames.slice(1).map(({ frame }, i) => frame - frames[i].frame);

describe("the fleet", () => {
  it("starts as five rows of eleven at (24, 128)", () => {
    const table = new Table().insertCoins(1);
    table.until(({ mode }) => mode === Mode.play, Control.start1);
    expect(table.now).toMatchObject({ fleet: [24, 128], invaders: [2047, 2047, 2047, 2047, 2047], wave: 1 });
  });

  it("moves exactly one invader in each frame", () => {
    const table = new Table().start();
    const area = { x: 0, y: 56, width: 224, height: 80 };
    const movers = new Set();
    // Bombs are not allowed for the first 48 frames, so nothing else is up there.
    for (let frame = 0; frame < 45; frame++) {
      const before = litPixels(table.machine.screen, area);
      table.step();
      const after = litPixels(table.machine.screen, area);
      const changed = [...before, ...after].filter((pixel) => before.has(pixel) !== after.has(pixel));
      const [[left, top], , [right, bottom]] = table.machine.outlines().find(({ kind }) => kind === "mover").points;
      const outside = changed
        .map((pixel) => pixel.split(",").map(Number))
        .filter(([x, y]) => x < left || x >= right || y < top || y >= bottom);
      expect(changed).not.toEqual([]);
      expect(outside).toEqual([]);
      movers.add(`${left},${top}`);
    }
    expect(movers.size).toBe(45);
  });

  it("takes as many frames for a step of 2 pixels as it has invaders", () => {
    const steps = moves(new Table().start().run(170));
    expect(gaps(steps)).toEqual([55, 55]);
    expect(steps[1].fleet[0] - steps[0].fleet[0]).toBe(2);
  });

  it("drops 8 pixels and turns back at each bumper", () => {
    const table = new Table({ switches: { lives: 6 } }).start();
    table.until(({ fleet }) => fleet?.[1] === 136);
    expect([table.before.fleet, table.now.fleet]).toEqual([
      [40, 128],
      [38, 136],
    ]);
    table.until(({ fleet }) => fleet?.[1] === 144);
    expect([table.before.fleet, table.now.fleet]).toEqual([
      [6, 136],
      [8, 144],
    ]);
  });

  it("marches to four notes in turn, 52 frames apart while it is whole", () => {
    const frames = new Table().start().run(260);
    const beats = frames.filter(({ note }, i) => note > 0 && frames[i - 1]?.note === 0);
    expect(new Set(gaps(beats))).toEqual(new Set([52]));
    for (let i = 1; i < beats.length; i++) expect(beats[i].note).toBe((beats[i - 1].note % 4) + 1);
  });

  it("ends the game when it lands, however many cannons are left", () => {
    const table = new Table({ roms: romsWithoutBombs() }).start();
    const frames = table.until(() => !table.machine.playing).filter(({ mode }) => mode === Mode.play);
    expect(frames.at(-1).fleet[1]).toBe(216);
    expect(frames.at(-1).reserve).toBe(2);
    expect(living(frames.at(-1))).toBe(55);
  });
});
