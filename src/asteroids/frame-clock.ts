import type { Clock } from "../hardware/board.ts";

export const boardClock: Clock = { cyclesPerSecond: 1_512_000, cyclesPerFrame: 24_576 };

export const framesPerSecond = boardClock.cyclesPerSecond / boardClock.cyclesPerFrame;

/** That many seconds, in frames. */
export function seconds(count: number): number {
  return Math.round(count * framesPerSecond);
}

/** The 16-bit count of frames that paces the game. It is 1 in the first frame. Periods are powers of two. */
export class FrameClock {
  private count = 0;

  advance(): void {
    this.count = (this.count + 1) & 0xffff;
  }

  every(frames: number): boolean {
    return (this.count & (frames - 1)) === 0;
  }

  /** True for that many frames, then false for as many. */
  blink(frames: number): boolean {
    return (this.count & frames) === 0;
  }

  /** The high byte. After a game it is set, to time initials entry and to choose the next screen. */
  get page(): number {
    return this.count >> 8;
  }

  set page(page: number) {
    this.count = (page << 8) | (this.count & 255);
  }
}
