import { Timer } from "../parts/timer.ts";

/** A drop is over after this many open frames, and its coin counts 32 frames after the first of them. */
const openFrames = 2;
const coinDelay = 32 - openFrames;
/** A switch that is closed on this many even-numbered frames is jammed, and the drop is void. */
const jammed = 26;

/** Tells coins from bounces and jams, and counts each a little after it has fallen. */
export class CoinSlot {
  /** A switch that is closed at power-on is taken for a jam. */
  private drop: "none" | "touched" | "falling" = "falling";
  private closedFor = jammed;
  private openFor = openFrames - 1;
  private coinWaiting = false;
  private readonly timer = new Timer(coinDelay, () => this.count());

  constructor(private readonly coin: () => void) {}

  sample(closed: boolean, evenFrame: boolean): void {
    if (this.coinWaiting) this.timer.tick();
    if (this.drop === "falling" && this.openFor === openFrames) this.endDrop();
    if (!closed) {
      if (this.drop === "falling") this.openFor++;
      else this.drop = "none";
    } else if (this.drop === "none") {
      this.drop = "touched";
      this.closedFor = 0;
    } else {
      this.drop = "falling";
      this.openFor = 0;
      if (evenFrame) this.closedFor++;
    }
  }

  private endDrop(): void {
    this.drop = "none";
    if (this.closedFor >= jammed) return;
    // A second coin hurries the first one through.
    if (this.coinWaiting) this.count();
    this.coinWaiting = true;
    this.timer.reset();
  }

  private count(): void {
    this.coinWaiting = false;
    this.coin();
  }
}
