import type { Cell } from "../hardware/sprite-rom.ts";
import { alphabet, type SpriteName, type Sprites, spriteLayout } from "../invaders/sprites.ts";
import { InputError } from "../machine/input-error.ts";

/** Says what is wrong with a cell, if anything is. */
type Limit = (cell: Cell, sprites: Sprites) => string | undefined;

export const spriteNames = Object.keys(spriteLayout) as readonly SpriteName[];

const lowerFourPixels = 0xf0;
const longestBombStep = 5;
/** On the coin screen, a squiggly bomb falls one pixel and one cell at a time from here, relative to the spare C. */
const showBomb = { x: 3, y: -64 };

function litOnlyIn(first: number, last: number, reason: string): Limit {
  return ({ columns }) => {
    const stray = columns.findIndex((pixels, x) => pixels !== 0 && (x < first || x > last));
    return stray < 0 ? undefined : `column ${stray} is lit, but only columns ${first}-${last} may be, or ${reason}`;
  };
}

function onlyCell(index: number, limit: Limit): Limit {
  return (cell, sprites) => (cell.index === index ? limit(cell, sprites) : undefined);
}

const trail = "it would leave a trail";

const noGaps: Limit = ({ columns }) => {
  const [first, last] = [4, 11];
  const gap = columns.findIndex((pixels, x) => pixels === 0 && x >= first && x <= last);
  if (gap < 0) return undefined;
  return `column ${gap} is dark, but each of columns ${first}-${last} needs a lit pixel, or the fleet could miss its turn at the edge`;
};

const asLongAsItsStep: Limit = ({ columns: [pixels] }) => {
  if (pixels === lowerFourPixels) return undefined;
  const reason = "the shot must be lit in its lower 4 pixels, its step, and no others";
  const inNegative = pixels === lowerFourPixels >> 4;
  return inNegative ? `${reason}; if it is, its colours are ambiguous, so save it in those of the other files` : reason;
};

const asTallAsItsStep: Limit = ({ columns }) => {
  const rows = columns.reduce((all, pixels) => all | pixels);
  const height = rows === 0 ? 0 : Math.clz32(rows & -rows) - Math.clz32(rows) + 1;
  if (height >= longestBombStep) return undefined;
  return `its lit height is ${height}, but must be at least ${longestBombStep}, a bomb's step, or it could pass through things`;
};

const carriesTheY: Limit = ({ columns }) =>
  columns.subarray(0, 5).some(Boolean) ? undefined : "columns 0-4 are dark, but they become the Y of PLAY";

const stopsTheShowBomb: Limit = ({ columns, height }, sprites) => {
  const bomb = sprites["shot-squiggly"];
  for (let y = 1 - height; y < height; y++) {
    const { columns: falling } = bomb[(y - showBomb.y) % bomb.length];
    if (falling.some((pixels, x) => (y < 0 ? pixels >> -y : pixels << y) & columns[showBomb.x + x])) return undefined;
  }
  return "the coin screen's bomb (shot-squiggly.png) falls through columns 3-5, and must meet a lit pixel there";
};

const invader = [litOnlyIn(2, 13, trail), noGaps];

/** Sprites erase themselves by being redrawn and collide by their pixels, so the game plays properly only within these. */
const limits: Partial<Record<SpriteName, readonly Limit[]>> = {
  "invader-large": invader,
  "invader-medium": invader,
  "invader-small": invader,
  player: [litOnlyIn(1, 14, trail)],
  "shot-player": [asLongAsItsStep],
  "shot-rolling": [asTallAsItsStep],
  "shot-plunger": [asTallAsItsStep],
  "shot-squiggly": [asTallAsItsStep],
  saucer: [litOnlyIn(4, 19, "it could turn the fleet or leave a trail")],
  "carrier-inverted-y": [litOnlyIn(1, 15, trail)],
  "carrier-upright-y": [litOnlyIn(0, 14, trail), onlyCell(0, carriesTheY)],
  font: [onlyCell(alphabet.indexOf("y"), litOnlyIn(1, 7, trail)), onlyCell(alphabet.indexOf("C"), stopsTheShowBomb)],
};

export interface BrokenLimit {
  readonly name: SpriteName;
  /** Left out when the whole strip is at fault. */
  readonly index?: number;
  /** The file, the cell and the reason. */
  readonly message: string;
}

function cellName({ name, index }: Cell): string {
  if (name !== "font") return `cell ${index}`;
  return `cell ${index} (${alphabet[index] === "y" ? "the upside-down Y" : alphabet[index]})`;
}

export function brokenLimits(sprites: Sprites): BrokenLimit[] {
  return spriteNames.flatMap((name): BrokenLimit[] => {
    if (sprites[name].every((cell) => !cell.columns.some(Boolean))) {
      return [{ name, message: `${name}.png: it is blank: no pixel stands out from the background` }];
    }
    return sprites[name].flatMap((cell) =>
      (limits[name] ?? []).flatMap((limit) => {
        const reason = limit(cell, sprites);
        return reason ? [{ name, index: cell.index, message: `${name}.png: ${cellName(cell)}: ${reason}` }] : [];
      }),
    );
  });
}

/** Refuses sprites that the game would not play properly with. */
export function checkSprites(sprites: Sprites): void {
  const [first, ...more] = brokenLimits(sprites);
  if (first) throw new InputError(first.message + (more.length > 0 ? ` (and ${more.length} more after this)` : ""));
}
