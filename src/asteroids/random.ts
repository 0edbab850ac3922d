/** The arcade's 16-bit shift register. It is never reseeded, so chance depends on the controls alone. */
export class Random {
  state = 0;

  /** A byte that shares seven of its bits with the one before. */
  draw(): number {
    const doubled = (this.state << 1) & 0xffff;
    this.state = doubled | (((doubled >> 15) ^ (doubled >> 1)) & 1) || 1;
    return this.state & 255;
  }

  lastOf(draws: number): number {
    for (let i = 1; i < draws; i++) this.draw();
    return this.draw();
  }

  /** A byte that shares no bit with the one before. */
  fresh(): number {
    return this.lastOf(8);
  }
}

/** Turns a random byte into a number from -limit to limit - 1. */
export function spread(byte: number, limit: number): number {
  return (byte % limit) - (byte >= 128 ? limit : 0);
}
