import { createRequire } from "node:module";
import { inflateSync } from "node:zlib";
import { InputError } from "../machine/input-error.ts";

export interface RgbaImage {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and alpha bytes, row by row from the top left. */
  readonly data: Uint8Array;
}

/** What a PNG file declares, which can be known without unpacking it. */
export interface PngLayout {
  readonly width: number;
  readonly height: number;
  /** More than 1 in an animated PNG. */
  readonly frames: number;
  readonly bitsPerPixel: number;
  readonly interlaced: boolean;
  readonly packedPixels: readonly Uint8Array[];
  /** Whatever follows these bytes is no part of the PNG. */
  readonly length: number;
}

/** Room for an 8K screenshot, of 7680x4320 or 8192x4320. */
export const mostPngPixels = 36_000_000;

const signature = "\x89PNG\r\n\x1a\n";
/** A chunk is its length, its type, its body and a checksum. */
const chunkHead = 8;
const chunkTail = 4;
const headerLength = 13;
const longestPalette = 3 * 256;
const mostChunks = 200_000;
const channelsByColourType: Readonly<Record<number, number>> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };

type Pass = readonly [left: number, top: number, across: number, down: number];
const onePass: readonly Pass[] = [[0, 0, 1, 1]];
const interlacedPasses: readonly Pass[] = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

const cutOff = "the PNG is cut off before its end";
const damaged = "the PNG is damaged";

function whyNotPng(start: string): string {
  if (start === "") return "the file is empty";
  if (signature.startsWith(start)) return cutOff;
  if (start.startsWith("\xff\xd8\xff")) return "it is a JPEG, not a PNG";
  if (start.startsWith("version https://git-lfs")) return 'it is a Git LFS pointer, not a PNG; run "git lfs pull"';
  return start.includes("PNG") ? `${damaged}, as by being copied as text` : "it is not a PNG";
}

export function pngLayout(bytes: Uint8Array): PngLayout {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const start = file.toString("latin1", 0, 4 * signature.length);
  if (!start.startsWith(signature)) throw new InputError(whyNotPng(start));

  const packedPixels: Buffer[] = [];
  const chunks = new Map<string, Buffer>();
  let at = signature.length;
  for (let count = 0; !chunks.has("IEND"); count++) {
    if (count === mostChunks) throw new InputError(`the PNG is over the limit of ${mostChunks} chunks`);
    const bodyAt = at + chunkHead;
    const end = bodyAt > file.length ? Infinity : bodyAt + file.readUInt32BE(at) + chunkTail;
    if (end > file.length) throw new InputError(cutOff);
    const type = file.toString("latin1", at + 4, bodyAt);
    const body = file.subarray(bodyAt, end - chunkTail);
    // pngjs would obey a second header, which nothing here has checked.
    if (chunks.has(type) && (type === "IHDR" || type === "PLTE")) throw new InputError(damaged);
    if (type === "IDAT") packedPixels.push(body);
    else chunks.set(type, body);
    at = end;
  }

  const header = chunks.get("IHDR");
  if (header?.length !== headerLength || (chunks.get("PLTE")?.length ?? 0) > longestPalette) {
    throw new InputError(damaged);
  }
  const [width, height] = [header.readUInt32BE(0), header.readUInt32BE(4)];
  const [depth, colourType, , , interlace] = header.subarray(8);
  const bitsPerPixel = depth * channelsByColourType[colourType];
  if (!width || !height || !bitsPerPixel || depth > 16) throw new InputError(damaged);
  const animation = chunks.get("acTL");
  const frames = animation && animation.length >= 4 ? animation.readUInt32BE(0) : 1;
  return { width, height, frames, bitsPerPixel, interlaced: interlace !== 0, packedPixels, length: at };
}

/** Each row of each pass is a filter byte and then its pixels. */
function unpackedLength({ width, height, bitsPerPixel, interlaced }: PngLayout): number {
  let length = 0;
  for (const [left, top, across, down] of interlaced ? interlacedPasses : onePass) {
    const columns = Math.ceil((width - left) / across);
    if (columns > 0) length += Math.ceil((height - top) / down) * (1 + Math.ceil((columns * bitsPerPixel) / 8));
  }
  return length;
}

/** Loaded on first use, since most runs of the command read no PNG. */
export function pngjs(): typeof import("pngjs").PNG {
  return createRequire(import.meta.url)("pngjs").PNG;
}

/**
 * Every PNG that Coinop reads comes through here. Left alone, pngjs sets no limit on size, fills missing rows with
 * stale memory, drops all but one frame of an animation, and refuses a trailing byte.
 */
export function decodePng(bytes: Uint8Array): RgbaImage {
  const layout = pngLayout(bytes);
  const { width, height, frames } = layout;
  if (width * height > mostPngPixels) {
    throw new InputError(
      `its declared size of ${width}x${height} is too large: the limit is ${mostPngPixels.toLocaleString("en")} pixels`,
    );
  }
  if (frames > 1) throw new InputError(`it is an animated PNG of ${frames} frames, not one still picture`);
  const maxOutputLength = unpackedLength(layout);
  try {
    if (inflateSync(Buffer.concat(layout.packedPixels), { maxOutputLength }).length < maxOutputLength) {
      throw new InputError(`${damaged}: it has too few rows of pixel data for its size of ${width}x${height}`);
    }
    return { width, height, data: pngjs().sync.read(Buffer.from(bytes.buffer, bytes.byteOffset, layout.length)).data };
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`${damaged}: a checksum or its pixel data is wrong`);
  }
}
