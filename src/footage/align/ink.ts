import type { Framebuffer } from "../../hardware/framebuffer.ts";
import type { Rectangle } from "../../hardware/monitor.ts";

/** A word is 32 pixels of one column, with the top one in bit 0. */
export const wordHeight = 32;

/** Room for a picture to grow. */
const spareWords = 256;

/** The lit words of a picture. Most of any screen is dark, so this is quick to go through and small to keep. */
export interface Ink {
  readonly at: Uint16Array;
  readonly words: Int32Array;
  /** How many pixels are lit. */
  readonly lit: number;
}

export function ones(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function highestBit(bits: number): number {
  return wordHeight - 1 - Math.clz32(bits);
}

export function lowestBit(bits: number): number {
  return highestBit(bits & -bits);
}

export function wordsOf({ bands }: Framebuffer): Int32Array {
  return new Int32Array(bands.buffer, bands.byteOffset, bands.length / Int32Array.BYTES_PER_ELEMENT);
}

/** The pixels of word `row` of a column that lie from y = top up to y = bottom. */
export function rowMask(row: number, top: number, bottom: number): number {
  const above = Math.max(top - row * wordHeight, 0);
  const below = Math.max((row + 1) * wordHeight - bottom, 0);
  return (-1 << above) & (-1 >>> below);
}

export function grown({ x, y, width, height }: Rectangle, by: number): Rectangle {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

export function overlap(a: Rectangle, b: Rectangle): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function sameInk(a: Ink, b: Ink): boolean {
  if (a.lit !== b.lit || a.at.length !== b.at.length) return false;
  return a.words.every((word, i) => word === b.words[i] && a.at[i] === b.at[i]);
}

/** A whole screen of words, to work on. */
export class Sheet {
  readonly words: Int32Array;
  readonly rows: number;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.rows = height / wordHeight;
    this.words = new Int32Array(width * this.rows);
  }

  put({ at, words }: Ink): void {
    for (let i = 0; i < at.length; i++) this.words[at[i]] = words[i];
  }

  /** Darkens every word that this ink lights. */
  remove({ at }: Ink): void {
    for (let i = 0; i < at.length; i++) this.words[at[i]] = 0;
  }

  /** Shows just this ink, with each pixel grown to a square that reaches `radius` pixels out. */
  spread({ at, words }: Ink, radius: number): void {
    const { rows, words: sheet } = this;
    sheet.fill(0);
    for (let i = 0; i < at.length; i++) {
      const word = words[i];
      let upper = 0;
      let middle = word;
      let lower = 0;
      for (let by = 1; by <= radius; by++) {
        upper |= word << (wordHeight - by);
        middle |= (word << by) | (word >>> by);
        lower |= word >>> (wordHeight - by);
      }
      const row = at[i] % rows;
      const end = Math.min(at[i] + radius * rows, sheet.length - 1);
      for (let to = Math.max(at[i] - radius * rows, row); to <= end; to += rows) {
        sheet[to] |= middle;
        if (row > 0) sheet[to - 1] |= upper;
        if (row < rows - 1) sheet[to + 1] |= lower;
      }
    }
  }

  /** Darkens a rectangle and a margin round it. */
  darken({ x, y, width, height }: Rectangle, margin = 0): void {
    const { rows, words } = this;
    const left = Math.max(x - margin, 0);
    const right = Math.min(x + width + margin, this.width);
    const top = Math.max(y - margin, 0);
    const bottom = Math.min(y + height + margin, this.height);
    for (let row = Math.floor(top / wordHeight); row * wordHeight < bottom; row++) {
      const kept = ~rowMask(row, top, bottom);
      for (let column = left; column < right; column++) words[column * rows + row] &= kept;
    }
  }

  /** The middle of the smallest box that holds all the light in a rectangle. Undefined if there is none. */
  middleIn({ x, y, width, height }: Rectangle): { x: number; y: number } | undefined {
    const { rows, words } = this;
    let [left, right, top, bottom] = [Infinity, -1, Infinity, -1];
    const end = Math.min(y + height, this.height);
    for (let row = Math.max(Math.floor(y / wordHeight), 0); row * wordHeight < end; row++) {
      const mask = rowMask(row, y, end);
      let any = 0;
      for (let column = Math.max(x, 0); column < Math.min(x + width, this.width); column++) {
        const word = words[column * rows + row] & mask;
        if (word === 0) continue;
        any |= word;
        left = Math.min(left, column);
        right = Math.max(right, column);
      }
      if (any === 0) continue;
      top = Math.min(top, row * wordHeight + lowestBit(any));
      bottom = row * wordHeight + highestBit(any);
    }
    return right < 0 ? undefined : { x: (left + right) / 2, y: (top + bottom) / 2 };
  }

  /** How many of this ink's pixels are lit here too. */
  covers({ at, words }: Ink): number {
    let count = 0;
    for (let i = 0; i < at.length; i++) count += ones(words[i] & this.words[at[i]]);
    return count;
  }
}

/** The part of the screen that is compared: what the footage shows, less what the game masks. */
export class Stencil extends Sheet {
  private readonly foundAt = new Uint16Array(this.words.length);
  private readonly found = new Int32Array(this.words.length);

  constructor(width: number, height: number, visible: Rectangle, masked: readonly Rectangle[]) {
    super(width, height);
    this.words.fill(-1);
    this.darken(visible);
    this.words.set(this.words.map((word) => ~word));
    for (const part of masked) this.darken(part);
  }

  /** What shows of a screen. It holds until the next call. */
  trace(screen: Framebuffer): Ink {
    const { foundAt, found, words: open } = this;
    const words = wordsOf(screen);
    let count = 0;
    let lit = 0;
    for (let at = 0; at < words.length; at++) {
      if (words[at] === 0) continue;
      const word = words[at] & open[at];
      if (word === 0) continue;
      foundAt[count] = at;
      found[count++] = word;
      lit += ones(word);
    }
    return { at: foundAt.subarray(0, count), words: found.subarray(0, count), lit };
  }
}

/**
 * Keeps copies of the last so many inks, and reuses the memory of older ones.
 * The collector is slow to free typed arrays, so without this a long clip would take more memory than a short one.
 */
export class InkWell {
  private readonly slots: { at: Uint16Array; words: Int32Array }[] = [];
  private next = 0;

  constructor(private readonly size: number) {}

  copy({ at, words, lit }: Ink): Ink {
    const { slots, next } = this;
    const { length } = at;
    if (!slots[next] || slots[next].at.length < length) {
      const room = length + spareWords;
      slots[next] = { at: new Uint16Array(room), words: new Int32Array(room) };
    }
    const slot = slots[next];
    this.next = (next + 1) % this.size;
    slot.at.set(at);
    slot.words.set(words);
    return { at: slot.at.subarray(0, length), words: slot.words.subarray(0, length), lit };
  }
}
