import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { artFormats } from "../../src/art/formats.ts";
import { decodePng } from "../../src/art/png.ts";
import { spriteNames } from "../../src/art/sprite-limits.ts";
import { chunk, colourType, encodePng, header, pixelData, pngOf } from "./png-file.ts";
import {
  anySprites,
  artFiles,
  attempt,
  black,
  clear,
  contentsOf,
  ourSprites,
  redrawn,
  refusalOf,
  stripPng,
  white,
} from "./support.ts";

const { read, write } = artFormats.invaders;
const ours = contentsOf(ourSprites);
const onBlack = artFiles(ourSprites);
const blackOnWhite = { ink: black, paper: white };

/** Reads a white-on-black folder in which one strip is saved another way. */
const readWith = (name, style, sprites = ourSprites) =>
  read({ ...onBlack, [`${name}.png`]: stripPng(sprites[name], style) });

const palette = chunk("PLTE", [255, 255, 255, 0, 0, 0]);
const dithered = (level) => (x, y) => [level + Math.floor((x * 5 + y * 3) % 6), level, level + Math.floor(x % 4), 255];
const styles = {
  "white on black": {},
  "black on white": blackOnWhite,
  "blue on black": { ink: [0, 0, 255, 255] },
  "white on magenta": { paper: [255, 0, 255, 255] },
  "dark green on pale green": { ink: [15, 56, 15, 255], paper: [155, 188, 15, 255] },
  "white on transparent": { paper: clear },
  "black on transparent": { ink: black, paper: clear },
  "white on transparent white": { paper: [255, 255, 255, 0] },
  "white on a transparent mess": { paper: (x, y) => [(x * 37) & 255, (y * 91) & 255, 9, 0] },
  "a half-opaque layer": { ink: [255, 255, 255, 100], paper: clear },
  "bands of colour on black": { ink: (_, y) => (y % 4 < 2 ? [255, 0, 0, 255] : [0, 255, 0, 255]) },
  "bands of colour on transparent": { ink: (_, y) => (y % 4 < 2 ? [255, 0, 0, 255] : [0, 255, 0, 255]), paper: clear },
  "dithered near-white on near-black": { ink: dithered(245), paper: dithered(0) },
  "1-bit grey": { type: colourType.grey, depth: 1, ink: [1], paper: [0] },
  "16-bit RGB": { type: colourType.rgb, depth: 16, ink: [65535, 65535, 65535], paper: [0, 0, 0] },
  "grey with alpha": { type: colourType.greyAlpha, ink: [0, 255], paper: [0, 0] },
  "a palette with white first": { type: colourType.palette, depth: 2, ink: [0], paper: [1], extra: [palette] },
  "a palette with a clear entry": {
    type: colourType.palette,
    ink: [1],
    paper: [0],
    extra: [palette, chunk("tRNS", [0])],
  },
  "RGB with a colour key": {
    type: colourType.rgb,
    ink: [0, 0, 0],
    paper: [255, 0, 255],
    extra: [chunk("tRNS", [0, 255, 0, 0, 0, 255])],
  },
};

describe("a way of saving", () => {
  test.each(Object.entries(styles))("%s gives the same ROM for a whole folder", (_, style) => {
    expect(read(artFiles(ourSprites, style))).toEqual(ours);
  });

  const anyStyle = fc
    .tuple(fc.constantFrom(...Object.keys(styles)), fc.integer({ min: 1, max: 5 }), fc.boolean())
    .map(([name, scale, interlaced]) => ({ ...styles[name], scale, interlaced }));
  const folders = fc.constantFrom(onBlack, artFiles(ourSprites, blackOnWhite), artFiles(ourSprites, { paper: clear }));

  test("gives the same ROM for any one strip, or for a shot, burst or shield says that it is ambiguous", () => {
    fc.assert(
      fc.property(folders, fc.constantFrom(...spriteNames), anyStyle, (folder, name, style) => {
        const { value, refusal } = attempt(() =>
          read({ ...folder, [`${name}.png`]: stripPng(ourSprites[name], style) }),
        );
        if (refusal) expect(refusal).toMatch(/^(shot-[a-z-]+|shield)\.png: .*ambiguous/);
        else expect(value).toEqual(ours);
      }),
      { numRuns: 400 },
    );
  });

  test("never turns a drawing into its negative when the whole folder shares it", () => {
    fc.assert(
      fc.property(anySprites, fc.constantFrom({}, blackOnWhite), (sprites, style) => {
        // By the rule, a colour that fills both ends of an explosion can be its background whatever the folder does.
        const explosions = spriteNames.filter((name) => name.endsWith("explosion"));
        fc.pre(explosions.every((name) => sprites[name][0].columns[0] !== 255));
        const { value, refusal } = attempt(() => read(artFiles(sprites, style)));
        if (refusal) expect(refusal).toMatch(/ambiguous/);
        else expect(value).toEqual(contentsOf(sprites));
      }),
    );
  });
});

describe("the background", () => {
  test("of a shot in negative is not guessed", () => {
    expect(refusalOf(() => readWith("shot-player", blackOnWhite))).toMatch(/^shot-player\.png: .*ambiguous/);
    expect(refusalOf(() => readWith("shot-rolling", blackOnWhite))).toMatch(
      /black on white or white on black|white on black or black on white/,
    );
  });

  test("of a hollow shield is not guessed either, and transparency settles it", () => {
    const hollow = redrawn("shield", 0, (_, x) => (x < 2 || x > 19 ? 0xffff : 0b11));
    expect(refusalOf(() => readWith("shield", {}, hollow))).toMatch(/^shield\.png: it is ambiguous.*transparent/);
    expect(readWith("shield", { paper: clear }, hollow)).toEqual(contentsOf(hollow));
  });

  test("is not the commonest colour of a cannon that fills most of its cell", () => {
    const block = redrawn("player", 0, (_, x) => (x === 0 || x === 15 ? 0 : 255));
    expect(readWith("player", blackOnWhite, block)).toEqual(contentsOf(block));
  });

  test("is absent from a solid shield", () => {
    const solid = redrawn("shield", 0, () => 0xffff);
    expect(readWith("shield", {}, solid)).toEqual(contentsOf(solid));
  });

  test("is still black where an eraser has left transparent holes in it", () => {
    expect(readWith("saucer-explosion", { paper: (x) => (x % 5 === 0 ? clear : black) })).toEqual(ours);
  });
});

describe("a strip is refused", () => {
  const plain = (width, height, colour = black) => encodePng({ width, height, samplesAt: () => colour });
  const refusalOfCannon = (bytes) => refusalOf(() => read({ ...onBlack, "player.png": bytes }));

  test.each([
    [17, 8],
    [24, 12],
    [32, 8],
    [8, 4],
    [1700, 8],
  ])("at %ix%i, with the size found and the size wanted", (width, height) => {
    expect(refusalOfCannon(plain(width, height))).toContain(
      `player.png: wrong size: it is ${width}x${height}, but must be 16x8`,
    );
  });

  test("at a huge size, before it is unpacked", () => {
    expect(refusalOfCannon(pngOf(header(16_000, 8000), pixelData([0])))).toMatch(/16000x8000 is too large.*16x8/);
  });

  test.each([[black], [white], [clear]])("when it is all %j", (colour) => {
    expect(refusalOfCannon(plain(16, 8, colour))).toMatch(/^player\.png: it is blank/);
  });

  test("when it is twice the size with finer detail", () => {
    const fine = stripPng(ourSprites.player, { scale: 2, ink: (x) => (x % 1 ? white : black) });
    expect(refusalOfCannon(fine)).toMatch(/2x2 block at x \d+, y \d+ is not one colour/);
  });

  test("with the place of a pixel that is neither lit nor dark", () => {
    const smudged = stripPng(ourSprites.player, {
      paper: (x, y) => (x === 2 && y === 1 ? [100, 100, 100, 255] : black),
    });
    expect(refusalOfCannon(smudged)).toMatch(/x 2, y 1 is ambiguous/);
  });
});

describe("exported art", () => {
  test("builds the ROM that it came from", () => {
    fc.assert(
      fc.property(anySprites.map(contentsOf), (contents) => {
        expect(read(write(contents))).toEqual(contents);
      }),
    );
  });

  test("is upright and white on black", () => {
    const { width, height, data } = decodePng(write(ours)["shot-player.png"]);
    expect([width, height]).toEqual([1, 8]);
    expect([...data]).toEqual([black, black, black, black, white, white, white, white].flat());
  });
});
