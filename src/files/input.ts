import { closeSync, openSync, readSync } from "node:fs";
import { InputError, naming } from "../machine/input-error.ts";
import { largestRecording, parseRecording, type Recording } from "../machine/recording.ts";
import { withFile } from "./system-error.ts";

const megabyte = 1 << 20;

/** Reads a whole file or pipe, and gives up as soon as it is over `limit` bytes. */
export function readInput(path: string, limit: number): Buffer {
  return withFile("read", path, () => {
    const file = openSync(path, "r");
    try {
      const chunks: Buffer[] = [];
      for (let size = 0; size <= limit; ) {
        const chunk = Buffer.allocUnsafe(megabyte / 4);
        const count = readSync(file, chunk);
        if (count === 0) return Buffer.concat(chunks);
        chunks.push(chunk.subarray(0, count));
        size += count;
      }
      throw new InputError(`${path}: it is over the limit of ${limit / megabyte} MB`);
    } finally {
      closeSync(file);
    }
  });
}

export function loadRecording(path: string): Recording {
  const bytes = readInput(path, largestRecording);
  return naming(path, () => parseRecording(bytes));
}
