import { decodeSpriteRom, encodeSpriteRom } from "../../src/hardware/sprite-rom.ts";
import { invaders } from "../../src/invaders/cabinet.ts";
import { spriteLayout } from "../../src/invaders/sprites.ts";
import { readRomImage, writeRomImage } from "../../src/machine/rom-image.ts";

export const builtInSprites = () => decodeSpriteRom(spriteLayout, readRomImage(invaders.builtInRoms).contents);

/** An Invaders ROM image whose bombs have no pixels, and so hit nothing. */
export function romsWithoutBombs() {
  const sprites = builtInSprites();
  for (const kind of ["rolling", "plunger", "squiggly"]) {
    for (const { columns } of sprites[`shot-${kind}`]) columns.fill(0);
  }
  return writeRomImage("invaders", encodeSpriteRom(spriteLayout, sprites));
}
