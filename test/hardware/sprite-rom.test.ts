import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { decodeSpriteRom, encodeSpriteRom } from "../../src/hardware/sprite-rom.ts";

const layout = { bomb: { width: 2, height: 8, cells: 2 }, shield: { width: 1, height: 16, cells: 1 } };

describe("a sprite ROM", () => {
  it("holds columns in the layout's order, upper pixels first", () => {
    const rom = decodeSpriteRom(layout, Uint8Array.of(1, 2, 3, 4, 0x05, 0x06));
    expect(rom.bomb.map(({ columns }) => [...columns])).toEqual([
      [1, 2],
      [3, 4],
    ]);
    expect([...rom.shield[0].columns]).toEqual([0x0605]);
  });

  it("gives back the bytes that it was read from", () => {
    fc.assert(
      fc.property(fc.uint8Array({ minLength: 6, maxLength: 6 }), (bytes) => {
        expect(encodeSpriteRom(layout, decodeSpriteRom(layout, bytes))).toEqual(bytes);
      }),
    );
  });

  it.each([5, 7])("refuses %i bytes for a layout of 6", (length) => {
    expect(() => decodeSpriteRom(layout, new Uint8Array(length))).toThrow(`${length} bytes of sprites, not 6`);
  });
});
