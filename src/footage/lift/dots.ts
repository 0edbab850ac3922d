import { type Cell, makeSpriteRom } from "../../hardware/sprite-rom.ts";
import { type Sprites, spriteLayout } from "../../invaders/sprites.ts";
import { type Role, roleOf, roles } from "../games/invaders-cells.ts";

/** A dot is one pixel of one cell, as a number above 0. This one stands for light that no cell drew. */
export const alwaysLit = 1;

const sizeOf = ({ name }: Role): number => spriteLayout[name].width * spriteLayout[name].height;

/** The first dot of each role, and then the end of the last. */
const starts = [alwaysLit + 1];
for (const role of roles) starts.push(starts[role.number] + sizeOf(role));

export const dotCount = starts[roles.length];

export function dotOf(cell: Cell, column: number, row: number): number {
  return starts[roleOf(cell).number] + column * cell.height + row;
}

/** All the dots of a cell. */
export function dotsOf(role: Role): number[] {
  return Array.from({ length: sizeOf(role) }, (_, i) => starts[role.number] + i);
}

/** Art as one byte a dot: 1 for lit. */
export function toDots(sprites: Sprites): Uint8Array {
  const dots = new Uint8Array(dotCount);
  dots[alwaysLit] = 1;
  for (const cell of Object.values(sprites).flat()) {
    cell.columns.forEach((pixels, column) => {
      for (let row = 0; row < cell.height; row++) dots[dotOf(cell, column, row)] = (pixels >> row) & 1;
    });
  }
  return dots;
}

export function fromDots(dots: Uint8Array): Sprites {
  return makeSpriteRom(spriteLayout, (name, index, column) => {
    const { height } = spriteLayout[name];
    const top = starts[roleOf({ name, index }).number] + column * height;
    return dots.subarray(top, top + height).reduce((pixels, lit, row) => pixels | (lit << row), 0);
  });
}
