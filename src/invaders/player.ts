import type { Canvas } from "./canvas.ts";
import { Formation, type Place, slots, start } from "./formation.ts";
import { Shields } from "./shields.ts";

/** The fleet's starting y for waves 2 to 9. Wave 10 is like wave 2. */
const startingHeights = [152, 168, 176, 176, 176, 184, 184, 184];

/** The original keeps a player's shields this far after the invaders, and a wild slot number reaches them. */
const firstShieldSlot = 66;

const scoreWrapsAt = 10_000;

/** All that a player keeps while the other one is up. */
export class Player {
  score = 0;
  /** Cannons besides the one in play. */
  reserve = 0;
  wave = 1;
  bonusPaid = false;
  out = false;
  readonly formation = new Formation();
  readonly shields: Shields;
  /** The fleet's origin and step when this player next enters. */
  readonly fleet: Place = { ...start };

  constructor(canvas: Canvas) {
    this.shields = new Shields(canvas);
  }

  newGame(lives: number): void {
    this.reserve = lives;
    this.wave = 1;
    this.bonusPaid = false;
    this.out = false;
    this.fleet.step = start.step;
    this.setUp(start.y);
  }

  /** Returns which of the starting heights the wave has. */
  nextWave(): number {
    const height = (this.wave++ - 1) % startingHeights.length;
    this.setUp(startingHeights[height]);
    return height;
  }

  /** Keeps the shields and the fleet's place for the next turn. A drop that the fleet owes is forgotten. */
  stepAside({ x, y, step }: Place): void {
    this.shields.remember();
    this.fleet.x = x;
    this.fleet.y = y;
    this.fleet.step = step;
  }

  restock(): void {
    this.formation.fill();
    this.shields.mend();
  }

  addPoints(points: number): void {
    this.score = (this.score + points) % scoreWrapsAt;
  }

  /** Kills whatever the slot stands for, and tells whether it was alive. */
  kill(slot: number): boolean {
    if (slot < slots) return this.formation.kill(slot);
    const { bands } = this.shields;
    if (!bands[slot - firstShieldSlot]) return false;
    bands[slot - firstShieldSlot] = 0;
    return true;
  }

  private setUp(y: number): void {
    this.restock();
    this.fleet.x = start.x;
    this.fleet.y = y;
  }
}

/** Both players, who is up, and the points that belong to neither yet. */
export class Players {
  /** 0 or 1. */
  upIndex = 0;
  /** How many are in the game. */
  count = 1;
  /** Won, but not yet added to a score. A second prize in that time replaces the first. */
  pendingPoints = 0;
  readonly both: readonly [Player, Player];

  constructor(
    canvas: Canvas,
    public highScore: number,
  ) {
    this.both = [new Player(canvas), new Player(canvas)];
  }

  get up(): Player {
    return this.both[this.upIndex];
  }

  get other(): Player {
    return this.both[1 - this.upIndex];
  }

  /** Many steps take a few cycles longer for one player than the other: their prices have two columns. */
  get column(): number {
    return this.upIndex;
  }
}
