import { crc32 as zlibCrc32 } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { crc32 } from "../../src/hardware/crc32.ts";
import { Framebuffer } from "../../src/hardware/framebuffer.ts";
import { ScreenChecksum } from "../../src/hardware/screen-checksum.ts";
import { litPixels } from "../support/pixels.ts";

const anywhere = fc.tuple(fc.integer({ min: -20, max: 40 }), fc.integer({ min: -20, max: 80 }));

describe("a framebuffer", () => {
  it("packs a column's pixels eight to a band, the top one in bit 0", () => {
    const screen = new Framebuffer(16, 64);
    screen.light(3, 8);
    screen.light(3, 15);
    expect(screen.band(3, 1)).toBe(0b1000_0001);
    expect(screen.bands.length).toBe((16 * 64) / 8);
  });

  it("lights just the pixels that are on it, and reads the rest as dark", () => {
    fc.assert(
      fc.property(fc.array(anywhere), anywhere, (points, [x, y]) => {
        const screen = new Framebuffer(16, 64);
        for (const point of points) screen.light(...point);
        const inside = points.filter(([x, y]) => x >= 0 && x < 16 && y >= 0 && y < 64).map(String);
        expect(litPixels(screen)).toEqual(new Set(inside));
        expect(screen.get(x, y)).toBe(Number(inside.includes(`${x},${y}`)));
      }),
    );
  });

  it("is dark once cleared", () => {
    const screen = new Framebuffer(16, 64);
    screen.light(15, 63);
    screen.clear();
    expect(litPixels(screen).size).toBe(0);
  });
});

describe("a screen's checksum", () => {
  it("is zlib's CRC-32 of the rows, however the picture got there", () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.nat(15), fc.nat(3), fc.nat(255))), (writes) => {
        const screen = new Framebuffer(16, 32);
        const checksum = new ScreenChecksum(screen);
        for (const write of writes) {
          screen.setBand(...write);
          const rows = new Uint8Array(64);
          for (let i = 0; i < 16 * 32; i++) rows[i >> 3] |= screen.get(i % 16, i >> 4) << (7 - (i & 7));
          expect(checksum.read()).toBe(zlibCrc32(rows));
        }
      }),
    );
  });

  it("has the standard check value", () => {
    expect(crc32(new TextEncoder().encode("123456789"))).toBe(0xcbf43926);
  });
});
