export const rows = 5;
export const columns = 11;
export const slots = rows * columns;

/** Pixels between neighbours, both ways. */
export const spacing = 16;

/** Where the bottom left invader is, and how far it steps. */
export interface Place {
  x: number;
  y: number;
  step: number;
}

export const start: Readonly<Place> = { x: 24, y: 128, step: 2 };

/** From the bottom row up. */
export const species = [
  { sprite: "invader-large", points: 10 },
  { sprite: "invader-large", points: 10 },
  { sprite: "invader-medium", points: 20 },
  { sprite: "invader-medium", points: 20 },
  { sprite: "invader-small", points: 30 },
] as const;

/** Which invaders are alive. Slot = 11 x row + column, from the bottom left. */
export class Formation {
  living = 0;
  private readonly alive = new Uint8Array(slots);

  fill(): void {
    this.alive.fill(1);
    this.living = slots;
  }

  isAlive(slot: number): boolean {
    return this.alive[slot] === 1;
  }

  /** Tells whether there was one to kill. */
  kill(slot: number): boolean {
    if (!this.isAlive(slot)) return false;
    this.alive[slot] = 0;
    this.living--;
    return true;
  }

  /** The row of the column's lowest invader, or `rows` if it has none. */
  lowestRow(column: number): number {
    let row = 0;
    while (row < rows && !this.isAlive(row * columns + column)) row++;
    return row;
  }

  /** One number a row, with a bit for each column. */
  byRow(): number[] {
    const masks = [0, 0, 0, 0, 0];
    for (let slot = 0; slot < slots; slot++) masks[(slot / columns) | 0] |= this.alive[slot] << (slot % columns);
    return masks;
  }
}
