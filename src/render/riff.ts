// The pieces that WAV and AVI are made of. Like the machines that Node runs on, they are little-endian.

export function uint16(...values: number[]): Buffer {
  return Buffer.from(Uint16Array.from(values).buffer);
}

export function uint32(...values: number[]): Buffer {
  return Buffer.from(Uint32Array.from(values).buffer);
}

/** What goes before a chunk's contents: its four-letter name and their size. */
export function chunkHead(name: string, bytes: number): Buffer {
  return joined(name, uint32(bytes));
}

/** The contents must have an even size. */
export function chunk(name: string, ...contents: (Buffer | string)[]): Buffer {
  const body = joined(...contents);
  return joined(chunkHead(name, body.length), body);
}

export function joined(...parts: (Buffer | string)[]): Buffer {
  return Buffer.concat(parts.map((part) => Buffer.from(part)));
}
