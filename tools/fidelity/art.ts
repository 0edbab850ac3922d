import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { artFormats } from "../../src/art/formats.ts";
import { decodePng } from "../../src/art/png.ts";
import { loadRoms } from "../../src/art/rom-set.ts";
import { spriteNames } from "../../src/art/sprite-limits.ts";
import { type ArtFiles, writeStrips } from "../../src/art/sprite-strips.ts";
import { type Cell, decodeSpriteRom, encodeSpriteRom } from "../../src/hardware/sprite-rom.ts";
import { alphabet, type SpriteName, type Sprites, spriteLayout } from "../../src/invaders/sprites.ts";
import { cabinets } from "../../src/machine/games.ts";
import { InputError } from "../../src/machine/input-error.ts";
import { readRomImage } from "../../src/machine/rom-image.ts";
import { artStyles, folderSavedAs } from "./art-styles.ts";

/** The name of each case, and whether it came out right. */
type Cases = [name: string, right: boolean][];

/** What the refusal of each file in sprites-as-saved/bad must say. */
const causes: Readonly<Record<string, RegExp>> = {
  "blank.png": /blank/,
  "cut-off.png": /cut off/,
  "empty.png": /empty/,
  "git-lfs-pointer.png": /Git LFS/,
  "huge-declared-size.png": /declared size .* too large/,
  "jpeg-named-png.png": /JPEG/,
  "too-few-rows.png": /too few rows/,
  "wrong-size.png": /wrong size/,
};

/** A cell of ours is a near copy above this overlap with the original's: pixels lit in both over those lit in either. */
const mostOverlap = 0.85;
const shifts = [-2, -1, 0, 1, 2];

function spritesOf(image: Uint8Array): Sprites {
  return decodeSpriteRom(spriteLayout, readRomImage(image).contents);
}

function pngsIn(folder: string): [name: string, bytes: Uint8Array][] {
  const names = readdirSync(folder).filter((name) => name.endsWith(".png"));
  return names.map((name) => [name, readFileSync(join(folder, name))]);
}

function refusalOf(work: () => unknown): string | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

function buildsTo(files: ArtFiles, sprites: Sprites): boolean {
  let same = false;
  refusalOf(() => {
    same = Buffer.compare(artFormats.invaders.read(files), encodeSpriteRom(spriteLayout, sprites)) === 0;
  });
  return same;
}

/** The sprite that the samples' README draws in # and dots. */
function sampleCannon(samples: string, like: Cell): Cell {
  const rows = readFileSync(join(samples, "README.md"), "utf8").match(/^[.#]{16}$/gm) ?? [];
  const columns = like.columns.map((_, x) => rows.reduce((bits, row, y) => bits | (Number(row[x] === "#") << y), 0));
  return { ...like, columns };
}

function sampleCases(samples: string, sprites: Sprites): Cases {
  const rest = writeStrips(sprites);
  const expected = { ...sprites, player: [sampleCannon(samples, sprites.player[0])] };
  const good: Cases = pngsIn(join(samples, "good")).map(([name, bytes]) => [
    name,
    buildsTo({ ...rest, "player.png": bytes }, expected),
  ]);
  const bad: Cases = pngsIn(join(samples, "bad")).map(([name, bytes]) => {
    const message = refusalOf(() => artFormats.invaders.read({ ...rest, "player.png": bytes })) ?? "";
    return [name, message.startsWith("player.png: ") && causes[name]?.test(message)];
  });
  return [...good, ...bad];
}

function inEachStyle(sprites: Sprites): [style: string, folder: ArtFiles][] {
  return Object.entries(artStyles).map(([name, style]) => [name, folderSavedAs(sprites, style)]);
}

function folderCases(sprites: Sprites): Cases {
  return inEachStyle(sprites).map(([style, folder]) => [style, buildsTo(folder, sprites)]);
}

/** One strip saved in one style, in a folder saved in another. Only a negative of its folder may be called ambiguous. */
function oddStripCases(sprites: Sprites): Cases {
  const folders = inEachStyle(sprites);
  return folders.flatMap(([style, folder]) =>
    folders.flatMap(([oddStyle, oddFolder]) =>
      Object.keys(oddStyle === style ? {} : folder).map((file): Cases[number] => {
        const mixed = { ...folder, [file]: oddFolder[file] };
        const negative = [style, oddStyle].sort().join().startsWith("black on white,white on black");
        const reported = negative && /ambiguous/.test(refusalOf(() => artFormats.invaders.read(mixed)) ?? "");
        return [`${file} in ${oddStyle} among ${style}`, reported || buildsTo(mixed, sprites)];
      }),
    ),
  );
}

function litIn({ columns, height }: Cell, right = 0, down = 0): string[] {
  const rows = Array.from({ length: height }, (_, y) => y);
  return [...columns].flatMap((pixels, x) =>
    rows.filter((y) => (pixels >> y) & 1).map((y) => `${x + right},${y + down}`),
  );
}

function overlap(a: readonly string[], b: readonly string[]): number {
  const either = new Set([...a, ...b]).size;
  return (a.length + b.length - either) / either;
}

/** The shot and the space can be drawn in only one way. */
function originalityCases(ours: Sprites, original: Sprites): Cases {
  const cells = spriteNames.filter((name) => name !== "shot-player").flatMap((name) => ours[name]);
  return cells
    .filter(({ name, index }) => name !== "font" || alphabet[index] !== " ")
    .map((cell) => {
      const moved = shifts.flatMap((right) => shifts.map((down) => litIn(cell, right, down)));
      const theirs = cell.name === "font" ? [original.font[cell.index]] : original[cell.name as SpriteName];
      const unlike = theirs.every((other) => moved.every((pixels) => overlap(pixels, litIn(other)) <= mostOverlap));
      return [`${cell.name} ${cell.index}`, unlike];
    });
}

export async function checkArt(reference: string): Promise<boolean> {
  const samples = join(reference, "sprites-as-saved");
  const ours = spritesOf(cabinets.invaders.builtInRoms);
  const original = spritesOf(loadRoms(join(reference, "invaders", "art")));
  const suite = pngsIn(join(reference, "pngsuite"));
  const table: Record<string, Cases> = {
    "PngSuite images decode": suite.map(([name, bytes]) => [name, !refusalOf(() => decodePng(bytes))]),
    "The same, cut in half, are refused": suite.map(([name, bytes]) => [
      name,
      /cut off/.test(refusalOf(() => decodePng(bytes.subarray(0, bytes.length >> 1))) ?? ""),
    ]),
    "Sample cannons among our art": sampleCases(samples, ours),
    "Sample cannons among the original's": sampleCases(samples, original),
    "Both sets, saved whole in each style": [ours, original].flatMap(folderCases),
    "One odd strip read, or a negative reported": [ours, original].flatMap(oddStripCases),
    "Our cells unlike the original's": originalityCases(ours, original),
  };
  console.log("\nArt");
  const results = Object.entries(table).map(([title, cases]) => {
    const wrong = cases.filter(([, right]) => !right).map(([name]) => name);
    const score = `${cases.length - wrong.length} of ${cases.length}`;
    console.log(`${title.padEnd(44)}${score.padStart(12)}${wrong.length > 0 ? `  WRONG: ${wrong.join(", ")}` : ""}`);
    return cases.length > 0 && wrong.length === 0;
  });
  return results.every(Boolean);
}
