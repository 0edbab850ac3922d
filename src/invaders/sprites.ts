import type { SpriteLayout, SpriteRom } from "../hardware/sprite-rom.ts";

/** The glyphs of the font in order. `y` is the upside-down Y. */
export const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789<> =*y?-";

/** The order here is the order in the ROM image. */
export const spriteLayout = {
  "invader-large": { width: 16, height: 8, cells: 2 },
  "invader-medium": { width: 16, height: 8, cells: 2 },
  "invader-small": { width: 16, height: 8, cells: 2 },
  "invader-explosion": { width: 16, height: 8, cells: 1 },
  player: { width: 16, height: 8, cells: 1 },
  "player-explosion": { width: 16, height: 8, cells: 2 },
  "shot-player": { width: 1, height: 8, cells: 1 },
  "shot-player-burst": { width: 8, height: 8, cells: 1 },
  "shot-rolling": { width: 3, height: 8, cells: 4 },
  "shot-plunger": { width: 3, height: 8, cells: 4 },
  "shot-squiggly": { width: 3, height: 8, cells: 4 },
  "shot-invader-burst": { width: 6, height: 8, cells: 1 },
  shield: { width: 22, height: 16, cells: 1 },
  saucer: { width: 24, height: 8, cells: 1 },
  "saucer-explosion": { width: 24, height: 8, cells: 1 },
  "carrier-inverted-y": { width: 16, height: 8, cells: 2 },
  "carrier-upright-y": { width: 16, height: 8, cells: 2 },
  font: { width: 8, height: 8, cells: 44 },
} as const satisfies SpriteLayout;

export type SpriteName = keyof typeof spriteLayout;

export type Sprites = SpriteRom<SpriteName>;
