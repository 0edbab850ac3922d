import { crc32, crcText } from "../hardware/crc32.ts";
import { type GameName, gameNamed } from "./games.ts";
import { InputError } from "./input-error.ts";

/** A ROM image is: the magic, a version byte, the game's name with its length in front, the contents, and a CRC-32. */
const magic = "COINOPROM";
const version = 1;
const checksumBytes = 4;

export const largestRomImage = 1 << 20;

export interface RomImage {
  readonly game: GameName;
  /** Eight hex digits. A recording names its ROM set by this. */
  readonly checksum: string;
  /** The sprite or vector ROM. */
  readonly contents: Uint8Array;
}

export function writeRomImage(game: GameName, contents: Uint8Array): Uint8Array {
  const header = new TextEncoder().encode(magic + String.fromCharCode(version, game.length) + game);
  const end = header.length + contents.length;
  const image = new Uint8Array(end + checksumBytes);
  image.set(header);
  image.set(contents, header.length);
  new DataView(image.buffer).setUint32(end, crc32(image.subarray(0, end)));
  return image;
}

export function looksLikeRomImage(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, magic.length)) === magic;
}

export function readRomImage(image: Uint8Array): RomImage {
  if (!looksLikeRomImage(image)) throw new InputError("it is not a Coinop ROM image");
  if (image.length > largestRomImage)
    throw new InputError(`the ROM image is over the limit of ${largestRomImage >> 20} MB`);
  const [found, nameLength] = image.subarray(magic.length);
  if (found > version) {
    throw new InputError(`the ROM image has version ${found}, from a newer Coinop; this one reads version ${version}`);
  }
  const end = image.length - checksumBytes;
  const checksum = new DataView(image.buffer, image.byteOffset).getUint32(end);
  if (found !== version || checksum !== crc32(image.subarray(0, end))) {
    throw new InputError("the ROM image is damaged or cut off: its checksum is wrong");
  }
  const nameAt = magic.length + 2;
  return {
    game: gameNamed(String.fromCharCode(...image.subarray(nameAt, nameAt + nameLength))),
    checksum: crcText(checksum),
    contents: image.subarray(nameAt + nameLength, end),
  };
}
