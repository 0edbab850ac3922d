/** A group of wires from the latch to one sound circuit. */
export interface SoundLine {
  readonly shift: number;
  readonly mask: number;
}

/** Lays lines out side by side in the latch, given the bits that each needs (30 at most in all). */
export function soundLines<Name extends string>(widths: Record<Name, number>): Readonly<Record<Name, SoundLine>> {
  let shift = 0;
  const lines = Object.entries<number>(widths).map(([name, bits]) => {
    const line: SoundLine = { shift, mask: ((1 << bits) - 1) << shift };
    shift += bits;
    return [name, Object.freeze(line)];
  });
  return Object.freeze(Object.fromEntries(lines));
}

export function levelOf(latched: number, line: SoundLine): number {
  return (latched & line.mask) >> line.shift;
}

/** The output port that drives the sound circuits. One number holds everything that can be heard. */
export class SoundLatch {
  value = 0;

  get(line: SoundLine): number {
    return levelOf(this.value, line);
  }

  set(line: SoundLine, level: number): void {
    this.value = (this.value & ~line.mask) | ((level << line.shift) & line.mask);
  }

  silence(): void {
    this.value = 0;
  }
}
