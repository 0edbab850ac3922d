import { createReadStream } from "node:fs";
import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { InputError } from "../machine/input-error.ts";
import { explained } from "./system-error.ts";

const longestLine = 1 << 16;
const gzipMagic = 0x1f;

async function* contentsOf(path: string): AsyncGenerator<Uint8Array> {
  const chunks = createReadStream(path)[Symbol.asyncIterator]();
  const first = await chunks.next();
  if (first.done) return;
  const whole = (async function* (): AsyncGenerator<Uint8Array> {
    yield first.value;
    yield* chunks;
  })();
  yield* first.value[0] === gzipMagic ? pipeline(Readable.from(whole), createGunzip(), () => {}) : whole;
}

/** The lines of a UTF-8 file or pipe, gzipped or not, a batch at a time and in constant memory. */
export async function* linesOf(path: string): AsyncGenerator<string[]> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let rest = "";
  try {
    for await (const chunk of contentsOf(path)) {
      const lines = (rest + decoder.decode(chunk, { stream: true })).split("\n");
      rest = lines.pop() as string;
      if (rest.length > longestLine)
        throw new InputError(`${path}: it has a line over the limit of ${longestLine} characters`);
      yield lines;
    }
    yield [rest];
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    if (code.startsWith("Z_")) throw new InputError(`${path}: it is damaged or cut off (${message})`);
    if (code === "ERR_ENCODING_INVALID_ENCODED_DATA")
      throw new InputError(`${path}: it is not UTF-8 text; save it as UTF-8`);
    throw explained("read", path, error);
  }
}
