import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Framebuffer } from "../../src/hardware/framebuffer.ts";
import { Collider } from "../../src/parts/collider.ts";
import { cellOf, pixelsOf } from "../support/pixels.ts";

function screenWith(points) {
  const screen = new Framebuffer(16, 32);
  for (const point of points) screen.light(...point);
  return screen;
}

describe("a collider", () => {
  it("passes over a lit pixel that is in the cell's rectangle but not its mask", () => {
    expect(new Collider(screenWith([[4, 9]])).overlap(cellOf([0b101]), 4, 8)).toBe(0);
  });

  it("counts bands, not pixels", () => {
    const collider = new Collider(screenWith([6, 7, 8].map((y) => [4, y])));
    expect(collider.overlap(cellOf([0xff]), 4, 0)).toBe(1);
    expect(collider.overlap(cellOf([0xff]), 4, 4)).toBe(2);
  });

  it("agrees with a pixel-by-pixel count anywhere, off the screen too", () => {
    const points = fc.array(fc.tuple(fc.nat(15), fc.nat(31)), { minLength: 60, maxLength: 200 });
    const cell = fc.array(fc.nat(255), { minLength: 1, maxLength: 8 }).map((columns) => cellOf(columns));
    const place = fc.tuple(fc.integer({ min: -10, max: 20 }), fc.integer({ min: -10, max: 36 }));
    fc.assert(
      fc.property(points, cell, place, (points, cell, place) => {
        const screen = screenWith(points);
        const met = pixelsOf(cell, ...place).filter((pixel) => screen.get(...pixel));
        expect(new Collider(screen).overlap(cell, ...place)).toBe(new Set(met.map(([x, y]) => `${x},${y >> 3}`)).size);
      }),
    );
  });
});
