import type { Canvas } from "./canvas.ts";
import { cost } from "./costs/events.ts";
import { columns, type Place, slots, spacing, species, start } from "./formation.ts";
import type { Players } from "./player.ts";

const drop = 8;
const lastInvaderStep = 3;
const lowestSafeY = 208;
const furthestRightX = 208;

/** The census from a reset until the referee has first counted. */
const uncounted = 255;

/** The invaders on the march. One is redrawn in each frame, so a move ripples through them, and fewer are faster. */
export class Fleet {
  /** The place of the bottom left slot, where it is going to be once the ripple is through. */
  x = 0;
  y = 0;
  step = 0;
  marching = true;
  /** How many the referee last counted. */
  census = 0;
  landed = false;
  /** Where the invader that moved last now is. */
  readonly lastDrawn = { x: 0, y: 0 };
  /** The invader whose turn it is. */
  private readonly cursor = { slot: 0, x: 0, y: 0, row: 0, undrawn: true };
  private dropOwed = false;
  private pose = 0;

  constructor(
    private readonly canvas: Canvas,
    private readonly players: Players,
    private readonly onLanding: () => void,
  ) {}

  reset(): void {
    this.place(start);
    this.dropOwed = false;
    this.pose = 0;
    this.marching = true;
    this.census = uncounted;
    this.landed = false;
    this.cursor.slot = this.cursor.row = 0;
    this.cursor.undrawn = true;
  }

  place({ x, y, step }: Place): void {
    this.x = this.cursor.x = x;
    this.y = this.cursor.y = y;
    this.step = Math.min(step, start.step);
  }

  turnLeft(): void {
    this.step = -start.step;
    this.dropOwed = true;
  }

  turnRight(): void {
    this.step = this.census === 1 ? lastInvaderStep : start.step;
    this.dropOwed = true;
  }

  /** Stamps the cursor's invader. It is never erased: its dark margins cover its old picture. */
  draw(): number {
    const { cursor, canvas } = this;
    cursor.undrawn = false;
    if (!this.players.up.formation.isAlive(cursor.slot)) return cost.fleet.dead;
    canvas.stamp(canvas.sprites[species[cursor.row].sprite][this.pose], cursor.x, cursor.y);
    this.lastDrawn.x = cursor.x;
    this.lastDrawn.y = cursor.y;
    return cost.fleet.stamped[this.pose];
  }

  /** Moves the cursor to the next living invader, and the whole fleet each time it has been round them all. */
  advance(): number {
    if (!this.marching) return cost.fleet.standing;
    if (this.cursor.undrawn) return cost.fleet.undrawn;
    const { formation } = this.players.up;
    let cycles: number = cost.fleet.search;
    let slot = this.cursor.slot;
    let moved = false;
    do {
      if (++slot === slots) {
        if (moved) return cycles + cost.fleet.nobody;
        moved = true;
        slot = 0;
        cycles += this.move();
      }
      cycles += cost.fleet.perSlot;
    } while (!formation.isAlive(slot));
    return cycles + this.pick(slot);
  }

  private move(): number {
    this.x += this.step;
    if (this.dropOwed) this.y += drop;
    this.dropOwed = false;
    this.pose ^= 1;
    this.cursor.slot = 0;
    return cost.fleet.moved;
  }

  private pick(slot: number): number {
    const { cursor } = this;
    const column = slot % columns;
    const row = (slot - column) / columns;
    cursor.slot = slot;
    cursor.x = this.x + spacing * column;
    cursor.y = this.y - spacing * row;
    // Not in the original, where a last invader that slips past the bumper wrecks the machine's memory.
    if (cursor.x > furthestRightX && this.step > 0) this.turnLeft();
    const cycles = cost.fleet.perRow * row + cost.fleet.perColumn * column;
    if (cursor.y > lowestSafeY) {
      this.landed = true;
      this.onLanding();
      return cycles + cost.fleet.landed;
    }
    cursor.row = row;
    cursor.undrawn = true;
    return cycles + cost.fleet.picked;
  }
}
