import type { Rectangle } from "../../hardware/monitor.ts";
import type { Guide, Leeway, Thing } from "../games/guide.ts";
import { grown, highestBit, lowestBit, ones, rowMask, Sheet, type Stencil, wordHeight } from "./ink.ts";
import type { Scene } from "./run.ts";
import type { Sight } from "./sight.ts";

/** A place where the footage is not as our frame is. Only `extra` has no thing of ours. */
export interface Fault {
  readonly kind: "missing" | "moved" | "extra" | "unlike";
  readonly place: Rectangle;
  readonly thing?: Thing;
  /** Its size in pixels. */
  readonly weight: number;
  /** True for a thing that has moved, and looks just as ours does. */
  readonly intact?: boolean;
}

/** A thing of ours that the footage has in the same place, and how many of its pixels are off. */
export interface Sighting {
  readonly thing: Thing;
  readonly lit: number;
  readonly wrong: number;
  /** How far a ring is from its place, from 0 to 1. Unlike its pixels, this is the same in any art. */
  readonly off: number;
}

export interface Likeness {
  /** The share of the light, in both pictures, that belongs to things that both have in the same place. */
  readonly layout: number;
  /** Lit in both over lit in either. */
  readonly pixels: number;
  /** Least for the frame that is most like the picture, and 0 if they are the same. */
  readonly cost: number;
  /** Faults of layout, however slight. */
  readonly faults: readonly Fault[];
  /** True if all the faults are slight. */
  readonly fits: boolean;
  readonly sightings: readonly Sighting[];
}

/** Other art may light as little as this share of what ours does. */
const leastLight = 1 / 5;
/** Other art may leave this share of an outline far from any line. */
const mostAstray = 0.65;
/** The middles of two pictures of one centred thing are at most this far apart. */
const mostOffCentre = 1;
/** Light outside every box is wrong in any art, so it costs more than a pixel that is merely off. */
const strayCost = 4;
/** A ring this many pixels from its place is as far off as can be, and then costs this much for each pixel it has. */
const whollyOff = 3;
const offCentreCost = 3;
/** Stray light is gathered into faults by tiles, this many columns wide and one word high. */
const tileWidth = 16;

/** Costs this close, as a share and in pixels, do not tell two frames apart. */
const tie = { share: 0.1, pixels: 2 };

export function clearlyCheaper(cost: number, than: number): boolean {
  return cost * (1 + tie.share) + tie.pixels < than;
}

/** Holds our frames against the footage's pictures. */
export class Examiner {
  private readonly ours: Sheet;
  private readonly strays: Sheet;

  constructor(
    stencil: Stencil,
    private readonly guide: Guide,
    private readonly leeway: Leeway,
  ) {
    this.ours = new Sheet(stencil.width, stencil.height);
    this.strays = new Sheet(stencil.width, stencil.height);
  }

  examine(sight: Sight, { ink, things }: Scene): Likeness {
    const faults: Fault[] = [];
    const sightings: Sighting[] = [];
    this.ours.put(ink);
    const shown = things.filter((thing) => this.inspect(sight, thing, faults, sightings));
    this.ours.remove(ink);

    this.strays.put(sight.ink);
    for (const thing of shown) this.strays.darken(thing);
    const outside = this.strays.covers(sight.ink);
    if (outside > 0) {
      for (const thing of shown) this.strays.darken(thing, this.leeway.spill);
      faults.push(...this.extras(sight));
    }
    this.strays.remove(sight.ink);

    const light = ink.lit + sight.ink.lit;
    const both = sight.exact.covers(ink);
    const weight = faults.reduce((sum, fault) => sum + fault.weight, 0);
    // A thing that has moved is wrong in both pictures.
    const moved = faults.reduce((sum, fault) => sum + (fault.kind === "moved" ? fault.weight : 0), 0);
    const offCentre = sightings.reduce((sum, { lit, off }) => sum + lit * off * offCentreCost, 0);
    return {
      layout: light === 0 ? 1 : Math.max(1 - (weight + moved) / light, 0),
      pixels: light === 0 ? 1 : both / (light - both),
      cost: light - 2 * both + ink.lit - sight.glance(ink) + strayCost * outside + weight + offCentre,
      faults,
      fits: faults.every((fault) => fault.weight < this.guide.slight),
      sightings,
    };
  }

  /** Notes a thing as a fault or as a sighting. False if there is nothing of it to see. */
  private inspect(sight: Sight, thing: Thing, faults: Fault[], sightings: Sighting[]): boolean {
    const { rows, words, width, height } = this.ours;
    const left = Math.max(thing.x, 0);
    const right = Math.min(thing.x + thing.width, width);
    const top = Math.max(thing.y, 0);
    const bottom = Math.min(thing.y + thing.height, height);
    let lit = 0;
    let theirLit = 0;
    let hit = 0;
    let astray = 0;
    for (let row = Math.floor(top / wordHeight); row * wordHeight < bottom; row++) {
      const mask = rowMask(row, top, bottom);
      for (let x = left; x < right; x++) {
        const at = x * rows + row;
        const ours = words[at] & mask;
        const theirs = sight.exact.words[at] & mask;
        if (theirs !== 0) theirLit += ones(theirs);
        if (ours !== 0) {
          lit += ones(ours);
          hit += ones(ours & sight.near.words[at]);
          astray += ones(ours & ~sight.far.words[at]);
        }
      }
    }
    if (lit === 0) return thing.form === "speck";

    const { form } = thing;
    const wrong = lit - hit + (this.guide.crisp ? theirLit - hit : 0);
    // One stray pixel can shift the middle.
    const shift = form === "centred" && wrong >= this.guide.slight ? this.offset(sight, thing).x : 0;
    if (form === "block" || form === "centred" ? theirLit < lit * leastLight : astray > lit * mostAstray) {
      if (form !== "speck") faults.push({ kind: "missing", place: thing, thing, weight: lit });
    } else if (Math.abs(shift) > mostOffCentre) {
      faults.push({
        kind: "moved",
        place: thing,
        thing,
        weight: lit,
        intact: this.isShifted(sight, thing, Math.round(shift)),
      });
    } else if (form !== "speck") {
      const { x, y } = form === "ring" ? this.offset(sight, grown(thing, this.leeway.far)) : { x: 0, y: 0 };
      sightings.push({ thing, lit, wrong, off: Math.min(Math.hypot(x, y) / whollyOff, 1) });
    }
    return true;
  }

  /** From the middle of our light in a box to the middle of the footage's. */
  private offset(sight: Sight, box: Rectangle): { x: number; y: number } {
    const [ours, theirs] = [this.ours.middleIn(box), sight.exact.middleIn(box)];
    return ours && theirs ? { x: theirs.x - ours.x, y: theirs.y - ours.y } : { x: 0, y: 0 };
  }

  /** For a thing that lies within one row of words. */
  private isShifted(sight: Sight, { x, y, width, height }: Thing, shift: number): boolean {
    const { rows, words } = this.ours;
    const row = Math.floor(y / wordHeight);
    let wrong = 0;
    for (let at = x * rows + row; at < (x + width) * rows; at += rows) {
      wrong += ones((words[at] ^ sight.exact.words[at + shift * rows]) & rowMask(row, y, y + height));
    }
    return wrong <= this.guide.slight / 2;
  }

  private extras({ ink }: Sight): Fault[] {
    const { rows, words } = this.strays;
    const tiles = new Map<number, number>();
    for (const at of ink.at) {
      if (words[at] === 0) continue;
      const tile = Math.floor(at / rows / tileWidth) * rows + (at % rows);
      tiles.set(tile, (tiles.get(tile) ?? 0) + ones(words[at]));
    }
    return Array.from(tiles, ([tile, weight]) => ({ kind: "extra", place: this.litPart(tile), weight }));
  }

  /** The tile's columns, and the rows of it that have stray light. */
  private litPart(tile: number): Rectangle {
    const { rows, words } = this.strays;
    const [x, row] = [Math.floor(tile / rows) * tileWidth, tile % rows];
    let any = 0;
    for (let column = x; column < x + tileWidth; column++) any |= words[column * rows + row];
    const top = lowestBit(any);
    return { x, y: row * wordHeight + top, width: tileWidth, height: highestBit(any) - top + 1 };
  }
}
