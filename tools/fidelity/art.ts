import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { artFormats } from "../../src/art/formats.ts";
import { decodePng } from "../../src/art/png.ts";
import { loadRoms } from "../../src/art/rom-set.ts";
import { spriteNames } from "../../src/art/sprite-limits.ts";
import { type ArtFiles, stripFile, writeStrips } from "../../src/art/sprite-strips.ts";
import { type Cell, decodeSpriteRom, encodeSpriteRom } from "../../src/hardware/sprite-rom.ts";
import { alphabet, type SpriteName, type Sprites, spriteLayout } from "../../src/invaders/sprites.ts";
import { cabinets } from "../../src/machine/games.ts";
import { InputError } from "../../src/machine/input-error.ts";
import { readRomImage } from "../../src/machine/rom-image.ts";
import { artStyles, savedAs } from "./art-styles.ts";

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

/** Each style for a whole folder, and then the styles dealt out to the files in every even pattern. */
function styleCases(sprites: Sprites): Cases {
  const styles = Object.entries(artStyles);
  const saved = styles.map(([, style]) => spriteNames.map((name) => savedAs(sprites[name], style)));
  return styles.flatMap((_, stride) =>
    styles.map(([firstStyle], first): Cases[number] => {
      const files = spriteNames.map((name, at) => [stripFile(name), saved[(first + at * stride) % styles.length][at]]);
      const folder = Object.fromEntries(files);
      const reported = stride > 0 && /ambiguous/.test(refusalOf(() => artFormats.invaders.read(folder)) ?? "");
      return [`from ${firstStyle} in strides of ${stride}`, reported || buildsTo(folder, sprites)];
    }),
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
  const table: Record<string, Cases> = {
    "PngSuite images decode": pngsIn(join(reference, "pngsuite")).map(([name, bytes]) => [
      name,
      refusalOf(() => decodePng(bytes)) === undefined,
    ]),
    "Sample cannons among our art": sampleCases(samples, ours),
    "Sample cannons among the original's": sampleCases(samples, original),
    "Our art in other styles, or a mix reported": styleCases(ours),
    "The original's likewise": styleCases(original),
    "Our cells unlike the original's": originalityCases(ours, original),
  };
  console.log("\nArt");
  const results = Object.entries(table).map(([title, cases]) => {
    const wrong = cases.filter(([, right]) => !right).map(([name]) => name);
    const score = `${cases.length - wrong.length} of ${cases.length}`;
    console.log(`${title.padEnd(44)}${score.padStart(10)}${wrong.length > 0 ? `  WRONG: ${wrong.join(", ")}` : ""}`);
    return cases.length > 0 && wrong.length === 0;
  });
  return results.every(Boolean);
}
