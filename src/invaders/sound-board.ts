import type { SoundLatch, SoundLine } from "../hardware/sound-latch.ts";
import { Sound } from "./sounds.ts";

/** These six share one output port, so setting one sends them all. */
const switchedLines =
  Sound.saucer.mask |
  Sound.shot.mask |
  Sound.cannonHit.mask |
  Sound.invaderHit.mask |
  Sound.bonus.mask |
  Sound.amplifier.mask;

/** The program's own note of the sound lines. The speaker follows it only when a line is next set. */
export class SoundBoard {
  lines = 0;
  private saucerHit = 0;

  constructor(private readonly latch: SoundLatch) {}

  reset(): void {
    this.lines = 0;
    this.saucerHit = 0;
  }

  send(lines: number): void {
    this.lines = lines;
    this.latch.value = (this.latch.value & ~switchedLines) | lines;
  }

  turnOff(line: SoundLine): void {
    this.send(this.lines & ~line.mask);
  }

  /** Note 0 is silence. The saucer's death shares the port of the march. */
  playNote(note: number): void {
    this.latch.set(Sound.note, note);
    this.latch.set(Sound.saucerHit, this.saucerHit);
  }

  setSaucerHit(on: boolean): void {
    this.saucerHit = Number(on);
    this.playNote(0);
  }

  hushMarchAndSaucerHit(): void {
    this.latch.set(Sound.note, 0);
    this.latch.set(Sound.saucerHit, 0);
  }

  hushAll(): void {
    this.latch.silence();
  }
}
