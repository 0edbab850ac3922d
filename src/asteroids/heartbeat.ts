const noteFrames = 4;

/** Two notes in turn, with a rest between them that shortens as a wave wears on. */
export class Heartbeat {
  /** 1 or 2, or 0 during a rest. */
  note = 0;
  private nextNote = 1;
  /** A hush leaves this as it is, even from game to game. */
  private length = 0;
  private rest = 0;

  stop(): void {
    this.note = 0;
    this.nextNote = 1;
  }

  hush(gap: number): void {
    this.note = 0;
    this.rest = gap;
  }

  beat(gap: number): void {
    if (this.length > 0) {
      if (--this.length === 0) this.hush(gap);
    } else if (--this.rest === 0) {
      this.note = this.nextNote;
      this.nextNote = this.note === 1 ? 2 : 1;
      this.length = noteFrames;
    }
  }
}
