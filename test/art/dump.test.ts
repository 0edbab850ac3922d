import fc from "fast-check";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { readDump } from "../../src/art/dump.ts";
import { filesOfZip } from "../../src/art/dump-files.ts";
import { anySprites, attempt, chipsOf, contentsOf, damaged, ourSprites, redrawn, refusalOf } from "./support.ts";

const ours = contentsOf(ourSprites);
const chips = chipsOf(ourSprites);
const otherSprites = redrawn("shield", 0, () => 0xff00);
const zip = (files, options = {}) => Buffer.from(zipSync(files, options));
const artOf = (bytes) => contentsOf(readDump(filesOfZip(bytes)).sprites);

/** A zip whose directory understates the size of its last file. */
function understated(bytes, size) {
  bytes.writeUInt32LE(size, bytes.lastIndexOf("PK\x01\x02") + 24);
  return bytes;
}

describe("a zipped dump", () => {
  test("gives back whatever art was put in it", () => {
    fc.assert(
      fc.property(anySprites, (sprites) => {
        expect(artOf(zip(chipsOf(sprites)))).toEqual(contentsOf(sprites));
      }),
      { numRuns: 30 },
    );
  });

  test("has its columns from the bottom up, and the shield's lower half first", () => {
    const last = Buffer.from(chips["invaders.e"]);
    last.set([0x01, 0x40], 0x1d20 - 0x1800);
    const { sprites } = readDump(filesOfZip(zip({ ...chips, "invaders.e": last })));
    expect(sprites.shield[0].columns[0]).toBe((1 << 15) | (1 << 1));
  });

  test("names the chips that are not the usual ones", () => {
    expect(readDump(filesOfZip(zip(chips))).unfamiliar).toEqual(Object.keys(chips));
  });

  test.each([
    ["stored unpacked", zip(chips, { level: 0 })],
    ["in capitals", zip(chipsOf(ourSprites, (letter) => `Invaders.${letter.toUpperCase()}`))],
    ["in nested folders", zip({ roms: { invaders: chips } })],
    ["with Windows paths", zip(chipsOf(ourSprites, (letter) => `invaders\\invaders.${letter}`))],
    ["among other files", zip({ "__MACOSX/._invaders.e": Buffer.alloc(176), constructor: Buffer.alloc(9), ...chips })],
    ["above a clone's folder", zip({ clone: chipsOf(otherSprites), ...chips })],
    ["beside a file that unpacks to 20 MB", zip({ ...chips, bomb: Buffer.alloc(20 << 20) }, { level: 1 })],
  ])("reads %s", (_, bytes) => {
    expect(artOf(bytes)).toEqual(ours);
  });

  const { "invaders.f": _, ...three } = chips;
  const crowd = (length, size) =>
    Object.fromEntries(Array.from({ length }, (_, at) => [`file-${at}`, Buffer.alloc(size)]));
  test.each([
    ["that is empty", Buffer.alloc(0), /empty/],
    ["that is another kind of archive", Buffer.from("7z\xbc\xaf\x27\x1c", "latin1"), /not a zip/],
    ["that is cut off", zip(chips).subarray(0, 3000), /cut off/],
    ["with a chip missing", zip(three), /has no invaders\.f/],
    ["with a short chip", zip({ ...three, "invaders.f": Buffer.alloc(1024) }), /invaders\.f has 1024 bytes/],
    ["with a chip that unpacks to 2 MB", zip({ ...three, "invaders.f": Buffer.alloc(2 << 20) }), /has 2097152 bytes/],
    ["with one that hides it", understated(zip({ ...three, "invaders.f": Buffer.alloc(1 << 20) }), 2048), /damaged/],
    ["with two sets", zip({ a: chips, b: chipsOf(otherSprites) }), /more than one set: "a\/invaders\.e" and "b\//],
    [
      "with no art in its chips",
      zip({ ...chips, "invaders.e": Buffer.alloc(2048, 255) }),
      /not hold usable Invaders art/,
    ],
    ["with too many files", zip(crowd(2001, 0)), /limit of 2000 files/],
    ["with too many chips", zip(crowd(251, 2048)), /limit of 250 files/],
  ])("%s is refused", (_, bytes, cause) => {
    expect(refusalOf(() => artOf(bytes))).toMatch(cause);
  });

  test.each([0, 6])("packed at level %i never gives other art when it is damaged", (level) => {
    const whole = zip(chips, { level });
    const directory = whole.indexOf("PK\x01\x02");
    const badDirectory = damaged(whole.subarray(directory)).map((end) =>
      Buffer.concat([whole.subarray(0, directory), end]),
    );
    fc.assert(
      fc.property(fc.oneof(damaged(whole), badDirectory), (bytes) => {
        const { value } = attempt(() => artOf(bytes));
        if (value) expect(value).toEqual(ours);
      }),
      { numRuns: 1000 },
    );
  });
});
