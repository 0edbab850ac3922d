/** One picture in the sprite ROM. */
export interface Cell {
  /** The strip it is from, and its place there. */
  readonly name: string;
  readonly index: number;
  readonly width: number;
  /** 8 or 16. */
  readonly height: number;
  /** One number a column, from the left, with the top pixel in bit 0. */
  readonly columns: Uint16Array;
}

/** A strip of cells side by side: one PNG of an art folder. Sizes are one cell's, in pixels. */
export interface Strip {
  readonly width: number;
  readonly height: number;
  readonly cells: number;
}

export type SpriteLayout<Name extends string = string> = Readonly<Record<Name, Strip>>;

export type SpriteRom<Name extends string = string> = Readonly<Record<Name, readonly Cell[]>>;

/** Builds a sprite ROM by asking for each column of each cell, in the layout's order. */
export function makeSpriteRom<Name extends string>(
  layout: SpriteLayout<Name>,
  columnOf: (name: Name, index: number, column: number) => number,
): SpriteRom<Name> {
  const strips = (Object.keys(layout) as Name[]).map((name) => {
    const { width, height, cells } = layout[name];
    const cellAt = (index: number): Cell => {
      const columns = new Uint16Array(width).map((_, column) => columnOf(name, index, column));
      return Object.freeze({ name, index, width, height, columns });
    };
    return [name, Object.freeze(Array.from({ length: cells }, (_, index) => cellAt(index)))];
  });
  return Object.freeze(Object.fromEntries(strips));
}

/** The ROM's bytes: every column in the layout's order, one byte for each 8 pixels, upper pixels first. */
export function encodeSpriteRom(layout: SpriteLayout, rom: SpriteRom): Uint8Array {
  const bytesOf = ({ columns, height }: Cell): number[] =>
    [...columns].flatMap((column) => (height > 8 ? [column & 255, column >> 8] : [column]));
  return Uint8Array.from(Object.keys(layout).flatMap((name) => rom[name].flatMap(bytesOf)));
}

export function decodeSpriteRom<Name extends string>(layout: SpriteLayout<Name>, bytes: Uint8Array): SpriteRom<Name> {
  let at = 0;
  const rom = makeSpriteRom(layout, (name) => bytes[at++] | (layout[name].height > 8 ? bytes[at++] << 8 : 0));
  if (at !== bytes.length) throw new RangeError(`it has ${bytes.length} bytes of sprites, not ${at}`);
  return rom;
}
