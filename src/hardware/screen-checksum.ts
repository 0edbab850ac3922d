import { nextChangedWord } from "./changed-words.ts";
import { crc32, shiftCrc } from "./crc32.ts";
import type { Framebuffer } from "./framebuffer.ts";

/**
 * The CRC-32 of a framebuffer read in rows from the top, leftmost pixel in the high bit.
 * A CRC is linear: flipping a pixel always flips the same bits of it. So only the pixels that changed are visited.
 */
export class ScreenChecksum {
  private readonly words: Int32Array;
  private readonly seen: Int32Array;
  /** What each pixel flips, in the framebuffer's own order. */
  private readonly flips: Int32Array;
  private checksum: number;

  constructor({ width, height, bands }: Framebuffer) {
    this.words = new Int32Array(bands.buffer);
    this.seen = new Int32Array(this.words.length);
    this.flips = new Int32Array(width * height);
    this.checksum = crc32(new Uint8Array(bands.length)) | 0;
    // A CRC takes each byte's low bit first, and a bit's effect is a 1 shifted on once for each bit from it to the end.
    for (let bit = width * height - 1, flip = 1; bit >= 0; bit--) {
      flip = shiftCrc(flip);
      this.flips[((bit % width) ^ 7) * height + Math.floor(bit / width)] = flip;
    }
  }

  read(): number {
    const { words, seen, flips } = this;
    for (let i = nextChangedWord(words, seen, 0); i < words.length; i = nextChangedWord(words, seen, i + 1)) {
      for (let changed = words[i] ^ seen[i]; changed !== 0; changed &= changed - 1) {
        this.checksum ^= flips[32 * i + 31 - Math.clz32(changed & -changed)];
      }
      seen[i] = words[i];
    }
    return this.checksum >>> 0;
  }
}
