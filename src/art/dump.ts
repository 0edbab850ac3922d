import { crc32 } from "../hardware/crc32.ts";
import { makeSpriteRom } from "../hardware/sprite-rom.ts";
import { type SpriteName, type Sprites, spriteLayout } from "../invaders/sprites.ts";
import { InputError, naming, quote } from "../machine/input-error.ts";
import { chipBytes, chipNames, type DumpFile } from "./dump-files.ts";
import { checkSprites } from "./sprite-limits.ts";

interface Chip {
  readonly name: string;
  readonly crc: number;
}

const usualChecksums = [0x734f5ad8, 0x6bfaca4a, 0x0ccead96, 0x14e538b0];

/** The original board's program. */
const chips: readonly Chip[] = chipNames.map((name, at) => ({ name, crc: usualChecksums[at] }));

/** Where each cell starts in that program. */
export const cellAddresses: Readonly<Record<SpriteName, readonly number[]>> = {
  "invader-large": [0x1c00, 0x1c30],
  "invader-medium": [0x1c10, 0x1c40],
  "invader-small": [0x1c20, 0x1c50],
  "invader-explosion": [0x1cc0],
  player: [0x1c60],
  "player-explosion": [0x1c70, 0x1c80],
  "shot-player": [0x1c90],
  "shot-player-burst": [0x1c91],
  "shot-rolling": [0x1cee, 0x1cf1, 0x1cf4, 0x1cf7],
  "shot-plunger": [0x1ce2, 0x1ce5, 0x1ce8, 0x1ceb],
  "shot-squiggly": [0x1cd0, 0x1cd3, 0x1cd6, 0x1cd9],
  "shot-invader-burst": [0x1cdc],
  shield: [0x1d20],
  saucer: [0x1d64],
  "saucer-explosion": [0x1d7c],
  "carrier-inverted-y": [0x1ba0, 0x1bd0],
  "carrier-upright-y": [0x1f80, 0x1fb0],
  font: [...Array.from({ length: 42 }, (_, glyph) => 0x1e00 + 8 * glyph), 0x1fc0, 0x1ff8],
};

export interface Dump {
  readonly sprites: Sprites;
  /** Chips that are not those of the usual set, as in a modified or misread one. */
  readonly unfamiliar: readonly string[];
}

/** By its name, nearest the top, since a merged set keeps its clones in folders. Failing that, by its checksum. */
function findChip({ name, crc }: Chip, files: readonly DumpFile[]): Uint8Array {
  const named = files.filter(({ path }) => path.at(-1)?.toLowerCase() === name);
  const depth = Math.min(...named.map(({ path }) => path.length));
  const nearest = named.filter(({ path }) => path.length === depth);
  const file = nearest[0] ?? files.find(({ bytes }) => bytes && crc32(bytes) === crc);
  if (!file) {
    throw new InputError(`it has no ${name}; a dump of Invaders is ${chipNames.join(", ")}`);
  }
  const { bytes, size } = file;
  if (!bytes) throw new InputError(`${name} has ${size} bytes, but must have ${chipBytes}`);
  const rival = nearest.find((other) => !other.bytes || Buffer.compare(other.bytes, bytes) !== 0);
  if (rival) {
    const both = [file, rival].map(({ path }) => quote(path.join("/"))).join(" and ");
    throw new InputError(`it holds more than one set: ${both} differ; import one set at a time`);
  }
  return bytes;
}

/** The original stores a column from the bottom up, and Coinop from the top down. */
function columnAt(program: Uint8Array, address: number, height: number): number {
  let pixels = 0;
  for (let up = 0; up < height; up++) pixels = (pixels << 1) | ((program[address + (up >> 3)] >> (up & 7)) & 1);
  return pixels;
}

/** Takes the art, and nothing else, from a dump of the original Invaders board. */
export function readDump(files: readonly DumpFile[]): Dump {
  const found = chips.map((chip) => findChip(chip, files));
  const program = Buffer.concat(found);
  const sprites = makeSpriteRom(spriteLayout, (name, index, column) => {
    const { height } = spriteLayout[name];
    return columnAt(program, cellAddresses[name][index] + (column * height) / 8, height);
  });
  naming("it does not hold usable Invaders art", () => checkSprites(sprites));
  return { sprites, unfamiliar: chips.filter(({ crc }, at) => crc32(found[at]) !== crc).map(({ name }) => name) };
}
