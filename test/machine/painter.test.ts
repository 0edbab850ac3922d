import fc from "fast-check";
import { expect, test } from "vitest";
import { Framebuffer } from "../../src/hardware/framebuffer.ts";
import { cabinets } from "../../src/machine/games.ts";
import { Painter } from "../../src/machine/painter.ts";

const within = (area, x, y) => x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;

function paintedSlowly({ window, overlay }, screen) {
  const rgba = [];
  for (let y = window.y; y < window.y + window.height; y++) {
    for (let x = window.x; x < window.x + window.width; x++) {
      const colour = overlay.findLast((gel) => within(gel, x, y))?.colour ?? [255, 255, 255];
      rgba.push(...(screen.get(x, y) ? colour : [0, 0, 0]), 255);
    }
  }
  return rgba;
}

test("Invaders is white, with red at the saucer's height and green at the cannon's", () => {
  const screen = new Framebuffer(224, 256);
  for (const y of [10, 40, 220]) screen.light(100, y);
  const rgba = new Painter(cabinets.invaders.tube).paint(screen);
  const colourAt = (x, y) => [...rgba.subarray((y * 224 + x) * 4).subarray(0, 4)];
  expect(colourAt(100, 10)).toEqual([255, 255, 255, 255]);
  expect(colourAt(100, 40)).toEqual([254, 30, 30, 255]);
  expect(colourAt(100, 220)).toEqual([30, 254, 30, 255]);
  expect(colourAt(101, 220)).toEqual([0, 0, 0, 255]);
});

test("painting only the changes gives what painting everything does, for any window, gels and screens", () => {
  const area = {
    x: fc.nat(10),
    y: fc.nat(50),
    width: fc.integer({ min: 1, max: 12 }),
    height: fc.integer({ min: 1, max: 64 }),
  };
  const gel = fc.record({ ...area, colour: fc.tuple(fc.nat(255), fc.nat(255), fc.nat(255)) });
  const tubes = fc.record({ window: fc.record(area), overlay: fc.array(gel, { maxLength: 3 }) });
  const frames = fc.array(fc.tuple(fc.nat(1), fc.array(fc.tuple(fc.nat(11), fc.nat(11), fc.nat(255)), { size: "+1" })));
  fc.assert(
    fc.property(tubes, frames, (tube, frames) => {
      const screens = [new Framebuffer(12, 96), new Framebuffer(12, 96)];
      const painter = new Painter(tube);
      for (const [which, bands] of frames) {
        for (const band of bands) screens[which].setBand(...band);
        expect(painter.paint(screens[which]).join()).toBe(paintedSlowly(tube, screens[which]).join());
      }
    }),
  );
});
