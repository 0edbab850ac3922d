import type { Screen } from "../../hardware/framebuffer.ts";
import type { Cell } from "../../hardware/sprite-rom.ts";
import { alphabet, type SpriteName, spriteLayout } from "../../invaders/sprites.ts";

/** What holds of a cell in any art. */
export interface Role {
  /** Its place in `roles`. */
  readonly number: number;
  readonly name: SpriteName;
  readonly index: number;
  /** What people call it: "saucer", "shot-rolling 2" or "font A". */
  readonly art: string;
  readonly width: number;
  /** A shot, bomb or burst, which is added to the screen at any height and cut out again. */
  readonly flies: boolean;
  /** Text and what carries it, which matters to the game only if it is hit. */
  readonly inert: boolean;
  /** How many columns on each side are dark. A cell that has any is centred. */
  readonly margin: number;
}

const margins: Partial<Record<SpriteName, number>> = {
  "invader-large": 2,
  "invader-medium": 2,
  "invader-small": 2,
  player: 1,
  saucer: 4,
};

function artName(name: SpriteName, index: number): string {
  if (name === "font") return `font ${alphabet[index].replace(" ", "space")}`;
  return spriteLayout[name].cells > 1 ? `${name} ${index}` : name;
}

/** One for each cell, in the ROM's order. */
export const roles: readonly Role[] = (Object.keys(spriteLayout) as SpriteName[])
  .flatMap((name) => Array.from({ length: spriteLayout[name].cells }, (_, index) => ({ name, index })))
  .map(({ name, index }, number) => ({
    number,
    name,
    index,
    art: artName(name, index),
    width: spriteLayout[name].width,
    flies: name.startsWith("shot-"),
    inert: /^(font|carrier)/.test(name),
    margin: margins[name] ?? 0,
  }));

const firstOfStrip = new Map<string, number>(
  roles.filter(({ index }) => index === 0).map(({ name, number }) => [name, number]),
);

export function roleOf({ name, index }: Pick<Cell, "name" | "index">): Role {
  return roles[(firstOfStrip.get(name) as number) + index];
}

/** Whether a screen has exactly this cell with its corner at (x, y). */
export function showsCell(screen: Screen, { columns, height }: Cell, x: number, y: number): boolean {
  return columns.every((pixels, column) => {
    for (let row = 0; row < height; row++) if (screen.get(x + column, y + row) !== ((pixels >> row) & 1)) return false;
    return true;
  });
}
