import type { GameName } from "../../src/machine/games.ts";
import { Synthesiser } from "../../src/sound/synthesiser.ts";

/** The sound of one game frame. */
export interface SoundFrame {
  readonly game: GameName;
  readonly latch: number;
  readonly seconds: number;
}

export type PlayoutOrder = SoundFrame | "hush";

/**
 * Frames are played this much short, and more for each that is waiting. So a page that runs 1% fast to match its
 * display builds up no delay, and the backlog after a stall is gone within a second. Pitch does not change with it.
 */
const hurry = { always: 0.02, perWaitingFrame: 0.05 };
const mostWaiting = 8;

/** With no frame for this many seconds (longer than any slow motion) the page has hung, and no sound may drone on. */
const patience = 1;

/** Spaces out frames that arrive in bursts. While the next one is late, the last one's sound goes on. */
export class Playout {
  private readonly waiting: SoundFrame[] = [];
  private synthesiser: Synthesiser | undefined;
  /** Samples of this frame still to play. Below 0, the next frame is that late. */
  private left = 0;

  constructor(private readonly sampleRate: number) {}

  obey(order: PlayoutOrder): void {
    if (order === "hush") this.hush();
    else this.add(order);
  }

  add(frame: SoundFrame): void {
    if (this.waiting.push(frame) > mostWaiting) this.waiting.shift();
  }

  hush(): void {
    this.waiting.length = 0;
    this.left = 0;
    this.synthesiser?.hush();
  }

  /** `samples` holds zeros, as a worklet's output does. */
  render(samples: Float32Array): void {
    for (let at = 0; at < samples.length; ) {
      if (this.left <= 0) this.startNextFrame();
      const end = this.left > 0 ? Math.min(at + this.left, samples.length) : samples.length;
      this.synthesiser?.render(samples, at, end);
      this.left -= end - at;
      at = end;
    }
  }

  private startNextFrame(): void {
    const { waiting, sampleRate } = this;
    const frame = waiting[0];
    if (!frame) {
      if (this.left < -patience * sampleRate) this.hush();
      return;
    }
    if (this.synthesiser?.game !== frame.game) {
      // The other game's sounds ramp down first.
      this.synthesiser?.hush();
      if (this.synthesiser?.silent === false) return;
      this.synthesiser = new Synthesiser(frame.game, sampleRate);
    }
    waiting.shift();
    this.synthesiser.latch(frame.latch);
    this.left = Math.round((frame.seconds * sampleRate) / (1 + hurry.always + hurry.perWaitingFrame * waiting.length));
  }
}
