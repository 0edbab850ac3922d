import { deflateSync } from "node:zlib";
import { crc32 } from "../../src/hardware/crc32.ts";

// A PNG writer that owes nothing to pngjs, and can write what pngjs will not.

export const colourType = { grey: 0, rgb: 2, palette: 3, greyAlpha: 4, rgba: 6 };

function words(...values) {
  const bytes = Buffer.alloc(4 * values.length);
  for (const [at, value] of values.entries()) bytes.writeUInt32BE(value, 4 * at);
  return bytes;
}

export function chunk(type, body = []) {
  const named = Buffer.concat([Buffer.from(type), Buffer.from(body)]);
  return Buffer.concat([words(body.length), named, words(crc32(named))]);
}

export function header(width, height, depth = 8, type = colourType.grey, interlaced = false) {
  return chunk("IHDR", [...words(width, height), depth, type, 0, 0, Number(interlaced)]);
}

export function pngOf(...chunks) {
  return Buffer.concat([Buffer.from("\x89PNG\r\n\x1a\n", "latin1"), ...chunks, chunk("IEND")]);
}

export function pixelData(bytes) {
  return chunk("IDAT", deflateSync(Buffer.from(bytes)));
}

/** The pass that carries each pixel of an 8x8 tile, as the PNG specification draws it. */
const adam7 = ["16462646", "77777777", "56565656", "77777777", "36463646", "77777777", "56565656", "77777777"];

function packedRow(samples, depth) {
  if (depth >= 8) return samples.flatMap((sample) => (depth === 16 ? [sample >> 8, sample & 255] : [sample]));
  const row = new Array(Math.ceil((samples.length * depth) / 8)).fill(0);
  for (const [at, sample] of samples.entries()) row[(at * depth) >> 3] |= sample << (8 - depth - ((at * depth) & 7));
  return row;
}

/** `samplesAt(x, y)` gives a pixel's channels, and `extra` are chunks to go before the pixels. */
export function encodePng({ width, height, samplesAt, depth = 8, type = colourType.rgba, interlaced, extra = [] }) {
  const rows = [];
  for (const pass of interlaced ? "1234567" : "1") {
    for (let y = 0; y < height; y++) {
      const samples = [];
      for (let x = 0; x < width; x++) if (!interlaced || adam7[y & 7][x & 7] === pass) samples.push(...samplesAt(x, y));
      if (samples.length > 0) rows.push(Buffer.from([0, ...packedRow(samples, depth)]));
    }
  }
  return pngOf(header(width, height, depth, type, !!interlaced), ...extra, pixelData(Buffer.concat(rows)));
}
