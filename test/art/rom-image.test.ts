import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { crc32 } from "../../src/hardware/crc32.ts";
import { decodeSpriteRom } from "../../src/hardware/sprite-rom.ts";
import { spriteLayout } from "../../src/invaders/sprites.ts";
import { cabinets, gameNames } from "../../src/machine/games.ts";
import { createMachine } from "../../src/machine/machine.ts";
import { randomPlay } from "../../src/machine/random-play.ts";
import { Replay } from "../../src/machine/replay.ts";
import { largestRomImage, readRomImage, writeRomImage } from "../../src/machine/rom-image.ts";
import { anyContents, anySprites, attempt, contentsOf, damaged, ourImage, refusalOf } from "./support.ts";

/** Any bytes, with a right checksum after them. */
function sealed(...parts) {
  const body = Buffer.concat([...parts.map((part) => Buffer.from(part)), Buffer.alloc(4)]);
  body.writeUInt32BE(crc32(body.subarray(0, -4)), body.length - 4);
  return body;
}

describe("a ROM image", () => {
  test("of version 1 opens, and its cannon reaches the screen", () => {
    const roms = readFileSync(new URL("../stored/invaders-1.rom", import.meta.url));
    const { game, checksum, contents } = readRomImage(roms);
    expect([game, checksum]).toEqual(["invaders", "16a0df75"]);
    const [cannon] = decodeSpriteRom(spriteLayout, contents).player;
    expect([...cannon.columns]).toEqual([0, 0, 224, 248, 224, 112, 120, 252, 239, 252, 120, 112, 224, 248, 224, 0]);

    const machine = createMachine("invaders", { roms });
    while (machine.frames < 900) machine.step();
    const columnAt = (x) =>
      [0, 1, 2, 3, 4, 5, 6, 7].reduce((bits, y) => bits | (machine.screen.get(x, 216 + y) << y), 0);
    expect(Array.from({ length: 224 }, (_, x) => columnAt(x)).join()).toContain(cannon.columns.join());
  });

  test("is a header, the contents and a CRC-32", () => {
    expect(Buffer.from(writeRomImage("invaders", [7, 8]))).toEqual(sealed("COINOPROM", [1, 8], "invaders", [7, 8]));
  });

  test("gives back any sprites, also from the middle of a larger buffer", () => {
    fc.assert(
      fc.property(anySprites, (sprites) => {
        const image = Uint8Array.of(9, ...writeRomImage("invaders", contentsOf(sprites)), 9).subarray(1, -1);
        expect(decodeSpriteRom(spriteLayout, readRomImage(image).contents)).toEqual(sprites);
      }),
      { numRuns: 30 },
    );
  });

  test.each([
    ["that is empty", Buffer.alloc(0), /not a Coinop ROM image/],
    ["that is only its first word", Buffer.from("COINOPROM"), /cut off/],
    ["from a later release", sealed("COINOPROM", [2, 8], "invaders"), /version 2, from a newer Coinop/],
    ["of an unknown game", sealed("COINOPROM", [1, 4], "pong"), /no game "pong"/],
    ["of the other game", cabinets.asteroids.builtInRoms, /for asteroids, not invaders/],
    ["with too few sprites", writeRomImage("invaders", new Uint8Array(100)), /damaged: it has 100 bytes/],
    ["over the limit", Buffer.concat([ourImage, Buffer.alloc(largestRomImage)]), /over the limit/],
  ])("%s is refused", (_, roms, cause) => {
    expect(refusalOf(() => createMachine("invaders", { roms }))).toMatch(cause);
  });
});

describe.each(gameNames)("a machine for %s", (game) => {
  const image = Buffer.from(cabinets[game].builtInRoms);

  test("refuses any damaged image", () => {
    fc.assert(
      fc.property(damaged(image), (roms) => {
        fc.pre(!roms.equals(image));
        expect(refusalOf(() => createMachine(game, { roms }))).toMatch(/ROM image/);
      }),
      { numRuns: 500 },
    );
  });

  test("runs, or refuses in one line, a damaged image with a right checksum", () => {
    fc.assert(
      fc.property(
        damaged(image.subarray(0, -4)).map((body) => sealed(body)),
        (roms) => {
          const { value: machine } = attempt(() => createMachine(game, { roms }));
          if (!machine) return;
          while (machine.frames < 1000) machine.step();
          expect(machine.screen.get(0, 0)).toBeLessThanOrEqual(1);
        },
      ),
      { numRuns: 300 },
    );
  });
});

test("Invaders plays on with any bytes for sprites, even those that break the limits", () => {
  const uniform = fc.tuple(anyContents, fc.constantFrom(0, 255)).map(([bytes, value]) => bytes.slice().fill(value));
  fc.assert(
    fc.property(fc.oneof(anyContents, uniform), fc.nat(), (contents, seed) => {
      const replay = new Replay(randomPlay("invaders", 8000, seed), writeRomImage("invaders", contents));
      expect(replay.runTo().frames).toBe(8000);
    }),
    { numRuns: 30 },
  );
});
