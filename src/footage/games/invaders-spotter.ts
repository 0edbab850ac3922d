import type { Stroke } from "../../hardware/blitter.ts";
import type { Screen } from "../../hardware/framebuffer.ts";
import type { Cell } from "../../hardware/sprite-rom.ts";
import { bandHeight, screenSize, stampWidth } from "../../invaders/canvas.ts";
import type { SpriteName, Sprites } from "../../invaders/sprites.ts";
import type { Machine } from "../../machine/machine.ts";
import { overlap } from "../align/ink.ts";
import type { Spotter, Thing } from "./guide.ts";
import { type Role, roleOf, roles, showsCell } from "./invaders-cells.ts";

const { width, height } = screenSize;
const groundY = 239;
/** In pieces, so that a fault in it has a place. It has no art of its own, only the holes that bursts leave. */
const ground = Array.from({ length: width / stampWidth }, (_, piece): Thing => {
  const box = { x: piece * stampWidth, y: groundY, width: stampWidth, height: 1 };
  return { name: "ground", art: "ground", form: "block", worn: true, ...box };
});

/** An owner is one column of one cell, as a number. The next column of that cell is the next number. */
const nobody = -1;
const columnBits = 5;
const ownerOf = ({ number }: Role, column: number): number => (number << columnBits) | column;
const roleIn = (owner: number): Role => roles[owner >> columnBits];
const columnIn = (owner: number): number => owner & ((1 << columnBits) - 1);
const bandAt = (x: number, y: number): number => Math.floor(y / bandHeight) * width + x;

interface Saved {
  readonly owners: Int16Array;
  readonly flying: readonly Thing[];
}

/** The screen is never redrawn, so what is on it has to be noted as it is drawn. */
export class InvadersSpotter implements Spotter<Saved> {
  /** For each band, row by row, what was last drawn there. */
  private readonly owners = new Int16Array((width * height) / bandHeight).fill(nobody);
  private flying: Thing[] = [];
  /** For each band, the thing that last began there. */
  private readonly lastSeen = new Array<{ owner: number; to: number; thing: Thing | undefined }>(this.owners.length);
  /** For each role: the frame in which it was first drawn, and the first in which its art could change the game. */
  private readonly drawnIn = roles.map(() => Infinity);
  private readonly mattersFrom = roles.map(() => Infinity);

  constructor(
    private readonly machine: Machine,
    private readonly sprites: Sprites,
  ) {
    machine.watchDrawing((stroke, cell, column, x, y) => {
      if (cell) this.draw(stroke, cell, column, x, y);
      else this.own(x, y, nobody);
    });
  }

  things(): Thing[] {
    this.forgetWiped();
    const things = [...ground, ...this.flying];
    const { owners } = this;
    for (let at = 0; at < owners.length; at++) {
      if (owners[at] === nobody) continue;
      const from = at;
      while ((at + 1) % width !== 0 && owners[at + 1] === owners[at] + 1) at++;
      const last = this.lastSeen[from];
      // Most things stand still, and a run keeps many scenes, so they share what they can.
      const same = last && last.owner === owners[from] && last.to === at && last.thing?.name !== "shield";
      if (!same) this.lastSeen[from] = { owner: owners[from], to: at, thing: this.standingIn(from, at) };
      const { thing } = this.lastSeen[from];
      if (thing) things.push(thing);
    }
    return things;
  }

  driftsFrom(shared: (art: string) => boolean): number {
    return Math.min(...this.mattersFrom.filter((_, number) => !shared(roles[number].art)));
  }

  swapped({ name, x, y }: Thing, picture: Screen): boolean {
    return this.sprites[name as SpriteName].some((cell) => showsCell(picture, cell, x, y));
  }

  save(): Saved {
    return { owners: this.owners.slice(), flying: [...this.flying] };
  }

  restore({ owners, flying }: Saved): void {
    this.owners.set(owners);
    this.flying = [...flying];
  }

  /** The thing that owns a row of bands, unless they are only the dark margin that it left behind. */
  private standingIn(from: number, to: number): Thing | undefined {
    const role = roleIn(this.owners[from]);
    const { name, art, margin } = role;
    const [first, last] = [columnIn(this.owners[from]), columnIn(this.owners[to])];
    if (last < margin || first >= role.width - margin) return undefined;
    const whole = first <= margin && last >= role.width - 1 - margin;
    const [x, y] = [from % width, Math.floor(from / width) * bandHeight];
    const form = margin > 0 && whole ? "centred" : "block";
    const worn = name === "shield" && this.bitten(x - first, y);
    return { name, art, form, worn, x, y, width: to - from + 1, height: bandHeight };
  }

  /** A shield is two bands high, and `y` is that of either. */
  private bitten(x: number, y: number): boolean {
    return ![y, y - bandHeight].some((top) => showsCell(this.machine.screen, this.sprites.shield[0], x, top));
  }

  private draw(stroke: Stroke, cell: Cell, column: number, x: number, y: number): void {
    const role = roleOf(cell);
    if (this.drawnIn[role.number] === Infinity) this.drawnIn[role.number] = this.machine.frames;
    if (!role.flies) {
      for (let top = y & -bandHeight; top < y + cell.height; top += bandHeight) this.own(x, top, ownerOf(role, column));
    } else if (column === 0) {
      const { name, art } = role;
      this.flying = this.flying.filter((thing) => thing.x !== x || thing.y !== y || thing.name !== name);
      if (stroke === "cut") return;
      const thing: Thing = { name, art, form: "block", x, y, width: cell.width, height: cell.height };
      this.forgetWiped();
      this.noteWhatItReaches(thing);
      this.flying.push(thing);
    }
  }

  private own(x: number, y: number, owner: number): void {
    if (x >= 0 && x < width) this.owners[bandAt(x, y)] = owner;
  }

  /** A shot or bomb that was wiped or walked over is never cut. */
  private forgetWiped(): void {
    const { screen } = this.machine;
    this.flying = this.flying.filter(({ x, y, width, height }) => {
      for (let column = x; column < x + width; column++) if (screen.bandsMet((1 << height) - 1, column, y)) return true;
      return false;
    });
  }

  /** Goes by boxes, not pixels, so that it is no later than the first hit in any art. */
  private noteWhatItReaches(missile: Thing): void {
    const { frames } = this.machine;
    const { mattersFrom } = this;
    let reaches = missile.y + missile.height > groundY || this.flying.some((other) => overlap(missile, other));
    for (let top = missile.y & -bandHeight; top < Math.min(missile.y + missile.height, height); top += bandHeight) {
      for (let x = Math.max(missile.x, 0); x < Math.min(missile.x + missile.width, width); x++) {
        const owner = this.owners[bandAt(x, top)];
        if (owner === nobody) continue;
        const role = roleIn(owner);
        if (columnIn(owner) < role.margin || columnIn(owner) >= role.width - role.margin) continue;
        reaches = true;
        mattersFrom[role.number] = Math.min(mattersFrom[role.number], frames);
      }
    }
    if (!reaches) return;
    // Any of them may have left its mark on what is reached.
    for (const { number, inert } of roles) {
      if (!inert && this.drawnIn[number] <= frames) mattersFrom[number] = Math.min(mattersFrom[number], frames);
    }
  }
}
