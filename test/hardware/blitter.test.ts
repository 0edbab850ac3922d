import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Blitter } from "../../src/hardware/blitter.ts";
import { Framebuffer } from "../../src/hardware/framebuffer.ts";
import { cellOf, litPixels, pixelsOf } from "../support/pixels.ts";

const size = 32;
const onScreen = ([x, y]) => x >= 0 && x < size && y >= 0 && y < size;

const stroke = fc.record({
  kind: fc.constantFrom("put", "clear", "add", "cut"),
  cell: fc.array(fc.nat(255), { minLength: 1, maxLength: 16 }).map((columns) => cellOf(columns)),
  x: fc.integer({ min: -24, max: size + 8 }),
  y: fc.integer({ min: -24, max: size + 8 }),
});

describe("the blitter", () => {
  it("draws as a pixel-by-pixel model does, and drops whatever is off the screen", () => {
    fc.assert(
      fc.property(fc.array(stroke, { maxLength: 30 }), (strokes) => {
        const blitter = new Blitter(new Framebuffer(size, size));
        const model = new Set();
        for (const { kind, cell, x, y: anyY } of strokes) {
          const replaces = kind === "put" || kind === "clear";
          const y = replaces ? anyY & ~7 : anyY;
          if (kind === "clear") blitter.clear(x, y, cell.width);
          else blitter[kind](cell, x, y);
          const darkened = replaces ? cellOf(Array(cell.width).fill(255)) : cell;
          for (const pixel of pixelsOf(darkened, x, y)) model.delete(String(pixel));
          if (kind === "put" || kind === "add") {
            for (const pixel of pixelsOf(cell, x, y).filter(onScreen)) model.add(String(pixel));
          }
        }
        expect(litPixels(blitter.screen)).toEqual(model);
      }),
    );
  });

  it("tells a watcher of each column, and whether an add met something", () => {
    const blitter = new Blitter(new Framebuffer(size, size));
    const heard = [];
    blitter.put(cellOf([1]), 5, 8);
    blitter.watch((kind, _, column, x, y, overlapped) => heard.push([kind, column, x, y, overlapped]));
    blitter.add(cellOf([1, 1]), 4, 8);
    expect(heard).toEqual([
      ["add", 0, 4, 8, false],
      ["add", 1, 5, 8, true],
    ]);
  });
});
