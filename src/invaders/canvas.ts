import { Blitter } from "../hardware/blitter.ts";
import { Framebuffer } from "../hardware/framebuffer.ts";
import type { Cell } from "../hardware/sprite-rom.ts";
import { Collider } from "../parts/collider.ts";
import { cost } from "./costs/events.ts";
import { alphabet, type Sprites } from "./sprites.ts";

export const screenSize = { width: 224, height: 256 } as const;

export const bandHeight = 8;
export const glyphWidth = 8;
export const stampWidth = 16;

const zero = alphabet.indexOf("0");

/** The screen with the game's art, and its ways of drawing. It is also all that the game knows of collisions. */
export class Canvas extends Blitter {
  private readonly collider = new Collider(this.screen);

  constructor(readonly sprites: Sprites) {
    super(new Framebuffer(screenSize.width, screenSize.height));
  }

  /** Puts a cell and darkens the band above it, which is how an invader that drops rubs out its old picture. */
  stamp(cell: Cell, x: number, y: number): void {
    this.clear(x, y - bandHeight, stampWidth);
    this.put(cell, x, y);
  }

  stampEmpty(x: number, y: number, width = stampWidth): void {
    this.clear(x, y - bandHeight, width);
    this.clear(x, y, width);
  }

  /** Adds a cell, and returns the cycles that its overlap costs: 0 if it met nothing. */
  collide(cell: Cell, x: number, y: number): number {
    const overlap = this.collider.overlap(cell, x, y);
    this.add(cell, x, y);
    return overlap * cost.perBandOverlapped;
  }

  glyph(character: string): Cell {
    return this.sprites.font[alphabet.indexOf(character)];
  }

  /** The glyph of the number's digit at this place: 1, 10, 100 or 1000. */
  digit(value: number, place = 1): Cell {
    return this.sprites.font[zero + (Math.floor(value / place) % 10)];
  }
}
