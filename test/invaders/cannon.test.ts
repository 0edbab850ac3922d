import { describe, expect, it } from "vitest";
import { Control } from "../../src/index.ts";
import { litPixels } from "../support/pixels.ts";
import { living, Mode, Table, tapFire } from "./table.ts";

const firstShield = { x: 32, y: 192, width: 22, height: 16 };

describe("the cannon", () => {
  it("moves a pixel a frame, and right wins over left", () => {
    const table = new Table().start();
    expect(table.run(3, Control.left).map(({ cannon }) => cannon[0])).toEqual([16, 16, 16]);
    expect(table.run(3, Control.left | Control.right).map(({ cannon }) => cannon[0])).toEqual([17, 18, 19]);
  });

  it("stops at the right-hand end", () => {
    const table = new Table({ switches: { lives: 6 } }).start();
    table.driveTo(185);
    expect(table.step(Control.right).cannon[0]).toBe(185);
  });

  it("fires once for a button that is held down", () => {
    const frames = new Table().start().run(150, Control.fire);
    expect(frames.filter(({ shot }, i) => shot && !frames[i - 1]?.shot).length).toBe(1);
  });

  it("burns for a second when a bomb hits it, and the next comes from the reserve", () => {
    const table = new Table().start();
    table.driveTo(56);
    table.until(({ cannon }) => cannon?.[1]);
    expect(table.until(({ cannon }) => !cannon).length).toBe(60);
    table.until(({ cannon }) => cannon);
    expect(table.now).toMatchObject({ cannon: [16, 0], reserve: 1, mode: Mode.play });
  });
});

describe("the shot", () => {
  it("rises 4 pixels a frame from the barrel", () => {
    const table = new Table().start();
    table.until(({ shot }) => shot, Control.fire);
    expect([table.now, ...table.run(2)].map(({ shot }) => shot.slice(0, 2))).toEqual([
      [24, 208],
      [24, 204],
      [24, 200],
    ]);
  });

  it("kills the lowest invader in its way for 10 points, and the fleet waits for the explosion", () => {
    const table = new Table().start();
    table.driveTo(58);
    table.until(({ explosion }) => explosion, Control.fire);
    const frames = table.until(({ explosion }) => !explosion);
    expect(frames.length).toBe(16);
    expect(new Set(frames.map(({ fleet }) => String(fleet))).size).toBe(1);
    expect(table.now.scores).toEqual([10, 0]);
    expect([living(table.now), table.now.invaders.slice(1)]).toEqual([54, [2047, 2047, 2047, 2047]]);
  });

  it("eats its way through a shield", () => {
    const table = new Table().start();
    table.driveTo(34);
    const whole = litPixels(table.machine.screen, firstShield);
    table.until(({ shot }) => shot?.[2] === 1, Control.fire);
    table.until(({ shot }) => !shot);
    const bitten = litPixels(table.machine.screen, firstShield);
    expect(bitten.size).toBeLessThan(whole.size);
    expect([...bitten].filter((pixel) => !whole.has(pixel))).toEqual([]);
    table.until(({ shot }) => shot?.[1] < 180, tapFire);
  });
});
