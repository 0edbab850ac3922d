import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DisplayList, displayListCapacity } from "../../src/hardware/display-list.ts";
import { plotLine } from "../../src/hardware/line.ts";
import { Mirror, pose } from "../../src/hardware/pose.ts";
import { VectorMonitor } from "../../src/hardware/vector-monitor.ts";
import { decodeVectorRom, encodeVectorRom } from "../../src/hardware/vector-rom.ts";

const coordinates = fc.integer({ min: -128, max: 127 });
const shapes = fc.array(fc.array(fc.tuple(coordinates, coordinates), { minLength: 1, maxLength: 4 }), { maxLength: 3 });

/** "0,0 4,0 | 2,2" is a line and a dot. */
const drawing = (text) => text.split(" | ").map((line) => line.split(" ").map((point) => point.split(",").map(Number)));

function pixelsOf(...ends) {
  const pixels = [];
  plotLine(...ends, (x, y) => pixels.push(`${x},${y}`));
  return pixels;
}

function tube(shape) {
  const list = new DisplayList();
  const monitor = new VectorMonitor(list, [{ name: "thing", shape }]);
  const show = (how, x, y) => {
    list.newPage();
    list.add(how, x, y);
    return monitor;
  };
  return { list, monitor, show };
}

/** In beam coordinates. */
function litPixels({ screen }) {
  const lit = new Set();
  screen.bands.forEach((band, at) => {
    for (let bit = 0; band >> bit; bit++) {
      if ((band >> bit) & 1) lit.add(`${Math.floor(at / 128)},${1023 - 8 * (at % 128) - bit}`);
    }
  });
  return lit;
}

describe("a line", () => {
  test("of length zero is a dot", () => expect(pixelsOf(3, 4, 3, 4)).toEqual(["3,4"]));

  test("rounds halves up, on either side of zero", () => {
    expect(pixelsOf(0, 0, 4, 2)).toEqual(["0,0", "1,1", "2,1", "3,2", "4,2"]);
    expect(pixelsOf(0, 0, -1, -2)).toEqual(["0,0", "0,-1", "-1,-2"]);
  });

  test("of n steps has n + 1 pixels, and the same ones from either end", () => {
    fc.assert(
      fc.property(coordinates, coordinates, coordinates, coordinates, (x0, y0, x1, y1) => {
        const pixels = pixelsOf(x0, y0, x1, y1);
        expect(new Set(pixels).size).toBe(Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0)) + 1);
        expect(pixelsOf(x1, y1, x0, y0).reverse()).toEqual(pixels);
      }),
    );
  });
});

describe("the monitor", () => {
  test("rounds each step of a shape by itself, halves away from zero", () => {
    const { vectors } = tube(drawing("0,0 2,0 4,0 0,0 | -2,-6")).show(pose(0, 1 / 4, 9), 10, 20);
    expect(vectors).toEqual([
      [10, 20, 11, 20, 9],
      [11, 20, 12, 20, 9],
      [12, 20, 11, 20, 9],
      [10, 18, 10, 18, 9],
    ]);
  });

  test("mirrors a shape, and names it", () => {
    const { show } = tube(drawing("1,2 3,4"));
    expect(show(pose(0, 2, 7) | Mirror.topToBottom, 0, 0).vectors).toEqual([[2, -4, 6, -8, 7]]);
    expect(show(pose(0, 2, 7) | Mirror.leftToRight, 50, 0).shapes).toEqual([
      { name: "thing", x: 50, y: 0, scale: 2, brightness: 7, vectors: [[48, 4, 44, 8, 7]] },
    ]);
  });

  test("lights one pixel for a dot, with y up", () => {
    const monitor = tube(drawing("0,0")).show(pose(0, 1, 15), 5, 1020);
    expect([monitor.screen.get(5, 3), litPixels(monitor).size]).toEqual([1, 1]);
  });

  test("lights just those pixels of its lines that are on the screen, wherever they stray", () => {
    const nearEdge = fc.oneof(
      coordinates,
      coordinates.map((n) => n + 1024),
    );
    const onScreen = (pixel) => pixel.split(",").every((n) => n >= 0 && n < 1024);
    fc.assert(
      fc.property(shapes, fc.constantFrom(1 / 4, 0.6, 1, 4), nearEdge, nearEdge, (shape, scale, x, y) => {
        const { show } = tube(shape);
        // An earlier picture must leave nothing behind.
        expect(show(pose(0, scale, 7), 500, 500).screen.height).toBe(1024);
        const monitor = show(pose(0, scale, 7), x, y);
        const expected = monitor.vectors.flatMap((vector) => pixelsOf(...vector.slice(0, 4))).filter(onScreen);
        expect([...litPixels(monitor)].sort()).toEqual([...new Set(expected)].sort());
      }),
    );
  });

  test("gives each frame lines of its own, whether a shape moves or stands", () => {
    const { show } = tube(drawing("0,0 1,0"));
    const places = [0, 5, 5, 5, 6, 5];
    const frames = places.map((x) => show(pose(0, 1, 7), x, 0).vectors);
    expect(frames).toEqual(places.map((x) => [[x, 0, x + 1, 0, 7]]));
  });

  test("shows the picture of two frames ago on a page that is turned but not drawn", () => {
    const { list, monitor, show } = tube(drawing("0,0"));
    const old = show(pose(0, 1, 7), 1, 1).vectors;
    show(pose(0, 1, 7), 2, 2);
    list.turnPage();
    expect(monitor.vectors).toEqual(old);
  });

  test("drops what a full list cannot hold, and spares the other page", () => {
    const { list, monitor, show } = tube(drawing("0,0"));
    const old = show(pose(0, 1, 7), 1, 1).vectors;
    list.newPage();
    for (let i = 0; i < 3 * displayListCapacity; i++) list.add(pose(0, 1, 7), i, 9);
    expect(monitor.vectors).toHaveLength(displayListCapacity);
    list.turnPage();
    expect(monitor.vectors).toEqual(old);
  });
});

describe("a vector ROM", () => {
  test("gives back the shapes that were put in", () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.stringMatching(/^[a-z0-9-]{1,12}$/), shapes)), (entries) => {
        expect(decodeVectorRom(encodeVectorRom(new Map(entries)))).toEqual(new Map(entries));
      }),
    );
  });

  test("that is cut short is refused", () => {
    const bytes = encodeVectorRom(new Map([["rock", drawing("1,2 3,4 | 5,6")]]));
    for (let end = 1; end < bytes.length; end++)
      expect(() => decodeVectorRom(bytes.subarray(0, end))).toThrow(RangeError);
  });
});
