// Pictures and sound go to ffmpeg down one pipe, as an AVI stream. With a pipe each, either side could be left
// waiting on the one that the other is not using.
import type { Clock } from "../../hardware/board.ts";
import { chunk, chunkHead, joined, uint16, uint32 } from "../riff.ts";
import { bytesPerSample, sampleRate, soundFormat } from "../soundtrack.ts";

const yuv420p = { code: "I420", bitsPerPixel: 12 };

/** The size of a stream whose end is not known. */
const endless = 0;

function unused(words: number): Buffer {
  return Buffer.alloc(4 * words);
}

/** An AVISTREAMHEADER, for `rate / scale` units a second, and the stream's format. `unitBytes` is 0 for pictures. */
function stream(kind: string, scale: number, rate: number, unitBytes: number, format: Buffer): Buffer {
  const header = chunk("strh", kind, unused(4), uint32(scale, rate), unused(4), uint32(unitBytes), unused(2));
  return chunk("LIST", "strl", header, format);
}

/** All that goes before the first frame. */
export function aviHeader(width: number, height: number, clock: Clock): Buffer {
  const bitmapInfoBytes = 40;
  const bitmapInfo = [uint32(bitmapInfoBytes, width, height), uint16(1, yuv420p.bitsPerPixel), yuv420p.code, unused(5)];
  const streams = [
    stream("vids", clock.cyclesPerFrame, clock.cyclesPerSecond, 0, chunk("strf", ...bitmapInfo)),
    stream("auds", 1, sampleRate, bytesPerSample, soundFormat("strf")),
  ];
  const main = chunk("avih", unused(6), uint32(streams.length), unused(1), uint32(width, height), unused(4));
  return joined(
    chunkHead("RIFF", endless),
    "AVI ",
    chunk("LIST", "hdrl", main, ...streams),
    chunkHead("LIST", endless),
    "movi",
  );
}

/** One frame: a chunk for stream 0 and a chunk for stream 1. */
export function aviFrame(picture: Uint8Array, sound: Uint8Array): Uint8Array[] {
  return [chunkHead("00dc", picture.length), picture, chunkHead("01wb", sound.length), sound];
}
