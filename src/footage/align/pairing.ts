import type { Likeness } from "./examiner.ts";
import type { LightTable } from "./light-table.ts";
import type { Scene } from "./run.ts";

/** One of our frames held against one picture. */
export interface Pair {
  readonly frame: number;
  readonly scene: Scene;
  readonly likeness: Likeness;
}

/** Of the frames in a long stretch, this many that look best at a glance are examined. */
const shortlist = 5;
/** Having found a good frame, look this far to each side for a better one. */
const stepAside = 2;

/** The search for one picture's frame. Of frames that look the same, it takes the one nearest to `expected`. */
export class Pairing {
  private readonly pairs = new Map<Scene, Pair>();

  constructor(
    private readonly table: LightTable,
    private readonly picture: number,
    private readonly expected: number,
  ) {}

  /** All that have been examined. */
  get tried(): Pair[] {
    return [...this.pairs.values()];
  }

  get best(): Pair {
    return this.leastBy(({ likeness }) => likeness.cost);
  }

  leastBy(measure: (pair: Pair) => number): Pair {
    return this.tried.reduce((a, b) =>
      (measure(a) - measure(b) || this.off(a.frame) - this.off(b.frame)) > 0 ? b : a,
    );
  }

  try(frame: number): Pair {
    const scene = this.table.run.scene(frame);
    const known = this.pairs.get(scene);
    if (known && this.off(known.frame) <= this.off(frame)) return known;
    const pair = { frame, scene, likeness: known?.likeness ?? this.table.examine(this.picture, scene) };
    this.pairs.set(scene, pair);
    return pair;
  }

  tryAll(from: number, to: number): this {
    for (let frame = Math.max(from, 0); frame <= to; frame++) this.try(frame);
    return this;
  }

  /** Tries the likeliest frames of a stretch, and then walks downhill from the best, though never below `from`. */
  tryLikely(from: number, to: number): this {
    const sight = this.table.sight(this.picture);
    const likely = new Map<Scene, { frame: number; glance: number }>();
    for (let frame = from; frame <= to; frame++) {
      const scene = this.table.run.scene(frame);
      const known = likely.get(scene);
      if (!known) likely.set(scene, { frame, glance: sight.glance(scene.ink) });
      else if (this.off(frame) < this.off(known.frame)) known.frame = frame;
    }
    const ranked = [...likely.values()].sort((a, b) => b.glance - a.glance || this.off(a.frame) - this.off(b.frame));
    for (const { frame } of ranked.slice(0, shortlist)) this.try(frame);
    for (let cost = Infinity; this.best.likeness.cost < cost; ) {
      const { frame, likeness } = this.best;
      cost = likeness.cost;
      this.tryAll(Math.max(frame - stepAside, from), frame + stepAside);
    }
    return this;
  }

  private off(frame: number): number {
    return Math.abs(frame - this.expected);
  }
}
