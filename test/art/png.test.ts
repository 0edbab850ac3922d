import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { decodePng } from "../../src/art/png.ts";
import { encodeBitmap } from "../../src/art/write-png.ts";
import { chunk, colourType, encodePng, header, pixelData, pngOf } from "./png-file.ts";
import { attempt, damaged, refusalOf } from "./support.ts";

const rows = [0, 10, 20, 0, 30, 40];
const good = pngOf(header(2, 2), pixelData(rows));
const reds = ({ data }) => [...data].filter((_, at) => at % 4 === 0);

describe("a PNG", () => {
  test("of any size and depth decodes, interlaced or not", () => {
    const side = fc.integer({ min: 1, max: 19 });
    fc.assert(
      fc.property(side, side, fc.constantFrom(1, 2, 4, 8, 16), fc.boolean(), (width, height, depth, interlaced) => {
        const isLit = (x, y) => Number((x * 7 + y * y) % 3 === 0);
        const samplesAt = (x, y) => [isLit(x, y) * (2 ** depth - 1)];
        const image = decodePng(encodePng({ width, height, depth, interlaced, type: colourType.grey, samplesAt }));
        const expected = Array.from(
          { length: width * height },
          (_, at) => 255 * isLit(at % width, Math.floor(at / width)),
        );
        expect(reds(image)).toEqual(expected);
      }),
    );
  });

  const packed = deflateSync(Buffer.from(rows));
  test.each([
    ["bytes after its end", Buffer.concat([good, Buffer.from("\r\n")])],
    ["an editor's own chunks", pngOf(header(2, 2), chunk("tEXt", "Software\0x"), pixelData(rows), chunk("mkBF", [1]))],
    ["its pixels in many chunks", pngOf(header(2, 2), ...[...packed].map((byte) => chunk("IDAT", [byte])))],
    ["an animation of one frame", pngOf(header(2, 2), chunk("acTL", [0, 0, 0, 1, 0, 0, 0, 0]), pixelData(rows))],
  ])("with %s decodes", (_, bytes) => {
    expect(reds(decodePng(bytes))).toEqual([10, 20, 30, 40]);
  });

  test("that Coinop writes reads back", () => {
    expect(reds(decodePng(encodeBitmap(3, 2, (x, y) => x === y)))).toEqual([255, 0, 0, 0, 255, 0]);
  });
});

describe("the PNG guard", () => {
  const wrongChecksum = Buffer.from(good);
  wrongChecksum[good.length - 13] ^= 1;

  test.each([
    ["an empty file", Buffer.alloc(0), /empty/],
    ["a JPEG", Buffer.from([0xff, 0xd8, 0xff, 0xe0, 0, 16]), /JPEG/],
    ["a GIF", Buffer.from("GIF89a"), /not a PNG/],
    ["a Git LFS pointer", Buffer.from("version https://git-lfs.github.com/spec/v1\n"), /Git LFS/],
    ["changed line ends", Buffer.from(good.toString("latin1").replaceAll("\r\n", "\n"), "latin1"), /copied as text/],
    ["a wrong checksum", wrongChecksum, /checksum/],
    ["a huge declared size", pngOf(header(100_000, 100_000), pixelData(rows)), /100000x100000 is too large/],
    ["a second, huge header", pngOf(header(2, 2), header(100_000, 100_000), pixelData(rows)), /damaged/],
    ["no width", pngOf(header(0, 2), pixelData([0, 0])), /damaged/],
    ["an unknown colour type", pngOf(header(2, 2, 8, 9), pixelData(rows)), /damaged/],
    ["an unknown depth", pngOf(header(2, 2, 3), pixelData([0, 0, 0, 0])), /damaged/],
    ["no palette", pngOf(header(2, 2, 8, colourType.palette), pixelData(rows)), /damaged/],
    ["no pixels", pngOf(header(2, 2)), /damaged/],
    ["too few rows", pngOf(header(2, 3), pixelData(rows)), /too few rows/],
    ["megabytes packed into a tiny picture", pngOf(header(2, 2), pixelData(Buffer.alloc(8 << 20))), /damaged/],
    [
      "an animation",
      pngOf(header(2, 2), chunk("acTL", [0, 0, 0, 5, 0, 0, 0, 0]), pixelData(rows)),
      /animated.* 5 frames/,
    ],
  ])("refuses %s", (_, bytes, cause) => {
    expect(refusalOf(() => decodePng(bytes))).toMatch(cause);
  });

  test("says that a file is cut off, wherever it is cut", () => {
    for (let length = 1; length < good.length; length++) {
      expect(refusalOf(() => decodePng(good.subarray(0, length)))).toMatch(/cut off/);
    }
  });

  test("never gives other pixels for a damaged file", () => {
    fc.assert(
      fc.property(damaged(good), (bytes) => {
        const { value } = attempt(() => decodePng(bytes));
        if (value) expect(reds(value)).toEqual([10, 20, 30, 40]);
      }),
      { numRuns: 1000 },
    );
  });

  test("gives a whole picture, the same each time, or one line, for nonsense with right checksums", () => {
    const side = fc.integer({ min: 1, max: 4 });
    const shape = fc.tuple(
      side,
      side,
      fc.constantFrom(1, 2, 3, 4, 8, 16),
      fc.constantFrom(0, 2, 3, 4, 6),
      fc.boolean(),
    );
    const extra = fc.tuple(fc.constantFrom("PLTE", "tRNS", "gAMA", "acTL", "IDAT", "ABCD"), fc.uint8Array());
    let decoded = 0;
    fc.assert(
      fc.property(shape, fc.array(extra, { maxLength: 2 }), fc.array(fc.nat(4)), (fields, extras, data) => {
        const bytes = pngOf(header(...fields), ...extras.map(([type, body]) => chunk(type, body)), pixelData(data));
        const { value } = attempt(() => decodePng(bytes));
        if (!value) return;
        decoded++;
        expect(value.data.length).toBe(4 * fields[0] * fields[1]);
        expect(decodePng(bytes)).toEqual(value);
      }),
      { numRuns: 4000 },
    );
    expect(decoded).toBeGreaterThan(0);
  });
});
