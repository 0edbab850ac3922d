import type { Framebuffer } from "../../hardware/framebuffer.ts";
import type { Rectangle } from "../../hardware/monitor.ts";
import { dotCount } from "./dots.ts";

/** A pixel that several dots decide may be wrong because of any of them, so its vote counts for this little. */
const sharedVote = 1 / 64;

/** The place in a history of the last dot before `end` that is lit, or -1. */
function decider(history: readonly number[], art: Uint8Array, end: number): number {
  let at = end - 1;
  while (at >= 0 && !art[Math.abs(history[at])]) at--;
  return at;
}

/** Counts what the footage says of each dot of the art. */
export class Ballot {
  readonly forLit = new Float64Array(dotCount);
  readonly forDark = new Float64Array(dotCount);

  /** `art` is what our screen was drawn with. */
  constructor(
    private readonly art: Uint8Array,
    private readonly visible: Rectangle,
  ) {}

  count(histories: readonly (readonly number[])[], ours: Framebuffer, footage: Framebuffer): void {
    const { x: left, y: top, width, height } = this.visible;
    for (let x = left; x < left + width; x++) {
      for (let y = top; y < top + height; y++) {
        const history = histories[x * ours.height + y];
        if (history.length > 0) this.countPixel(history, ours.get(x, y) === 1, footage.get(x, y) === 1);
      }
    }
  }

  /** A pixel votes on each dot that would change it by changing alone. */
  private countPixel(history: readonly number[], ours: boolean, seen: boolean): void {
    const { art } = this;
    const lightsIt = (at: number): boolean => at >= 0 && history[at] > 0;
    const last = decider(history, art, history.length);
    // A shield that was stored while the other player played comes back worn, with no history of its wear.
    if (lightsIt(last) !== ours) return;
    const weight = history.length === 1 ? 1 : sharedVote;
    for (let at = Math.max(last, 0); at < history.length; at++) {
      const without = at === last ? lightsIt(decider(history, art, at)) : ours;
      if (lightsIt(at) === without) continue;
      (lightsIt(at) === seen ? this.forLit : this.forDark)[Math.abs(history[at])] += weight;
    }
  }
}
