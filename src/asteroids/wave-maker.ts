import { Timer } from "../parts/timer.ts";
import type { Field } from "./field.ts";

const growth = 2;
const largestWave = 11;

/** Deals a wave when a pause has run out and there are neither rocks nor a saucer. */
export class WaveMaker {
  /** Since the field was cleared. */
  dealt = 0;
  /** With no pause to wait for, it looks on every frame. */
  private readonly timer = new Timer(1, () => this.dealIfEmpty());

  constructor(private readonly field: Field) {}

  /** Lets that many checks go by. */
  pause(frames: number): void {
    this.timer.remaining = frames + 1;
  }

  check(): void {
    this.timer.tick();
  }

  private dealIfEmpty(): void {
    const { field } = this;
    if (field.rocks.count > 0 || field.saucer.present) return;
    this.dealt++;
    field.rocks.deal(Math.min(growth * (this.dealt + 1), largestWave));
    field.waveDealt();
  }
}
