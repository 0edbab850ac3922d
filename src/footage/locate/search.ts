import type { Rectangle } from "../../hardware/monitor.ts";
import { clamp } from "../../parts/clamp.ts";
import { type Axis, along, axisThrough, type Direction, type Fit, fitOf, placed, rescaled } from "../geometry.ts";
import { type Anchor, ends, type Landmark, type Layout, likeness, type Sighting, span } from "./layout.ts";
import { isPossible, oddness } from "./odds.ts";
import type { Plate } from "./plate.ts";

/** A rough fit is worth following if a landmark has this much likeness there. */
const promising = 0.6;
/** Likenesses are raised to this power, so that one good match outweighs several poor ones. */
const sharpness = 4;
/** How many candidates each stage passes on to the next, which costs more for each. */
const mostSeeds = 40;
const mostPairsPerAnchor = 3;
const mostPairs = 8;
const directions = ["x", "y"] as const;
/** In picture pixels. A small capture is too blurred for a finer search to find more. */
const finestStride = 0.75;
/** No evidence makes up for a fit that is odder than this. */
const oddest = 2;
/** The last nudges are this share of the layout's reach. */
const finestStep = 1 / 32;
/**
 * The shares by which a scale may be out. A pair of landmarks side by side gives the width well and the height badly.
 * A blob gives either only as well as its edges, which are each a pixel or so out.
 */
const doubts = { width: 0.03, height: 0.35, blob: 0.05, blobPixels: 2.5, most: 0.5 };
/** A smaller gain in score than this is not worth another round of nudges. */
const leastGain = 1e-4;
/** Both ends of an axis, the first alone and the second alone, each way. */
const nudges = [-1, 1].flatMap((way) => [
  [way, way],
  [way, 0],
  [0, way],
]);

interface Seed {
  readonly anchor: Anchor;
  readonly fit: Fit;
  readonly score: number;
}

function best<T extends { score: number }>(candidates: T[], count: number): T[] {
  return candidates.sort((a, b) => b.score - a.score).slice(0, count);
}

/** Looks for one game in one upright picture. */
export class Search {
  constructor(
    private readonly layout: Layout,
    private readonly plate: Plate,
  ) {}

  /** The best convincing sighting that starts from one of these boxes. */
  among(words: readonly Rectangle[]): Sighting | undefined {
    const pairs = this.layout.anchors.flatMap((anchor) => {
      const paired = best(this.seeds(anchor, words), mostSeeds).flatMap((seed) => this.paired(seed));
      return this.distinct(paired, mostPairsPerAnchor);
    });
    const sightings = this.distinct(pairs, mostPairs).map(({ anchor, fit }) => this.grown(fit, anchor.box));
    return best(sightings, mostPairs).find((sighting) => this.convinces(sighting));
  }

  convinces(sighting: Sighting): boolean {
    return sighting.seen.length > 0 && this.plausible(sighting.fit) && this.layout.convinces(this.plate, sighting);
  }

  judge(fit: Fit): Sighting {
    const seen: Landmark[] = [];
    const odd = oddness(this.layout, this.plate, fit);
    const [unlike, alike] = this.layout.likenesses;
    let [evidence, score] = [-odd, -odd];
    for (const landmark of this.layout.landmarks) {
      const found = likeness(landmark, this.plate, fit);
      const belief = clamp((found - unlike) / (alike - unlike), 0, 1);
      const missed = landmark.always && landmark.patterns[0].inView(this.plate, fit) ? 1 - belief : 0;
      if (found > promising) seen.push(landmark);
      evidence += landmark.weight * (belief - missed / 2);
      score += landmark.weight * found ** sharpness;
    }
    return { fit, seen, evidence, score };
  }

  /** Stretches a fit about a box that it has right, until the other landmarks fall into place. */
  grown(fit: Fit, pivot: Rectangle): Sighting {
    const { landmarks } = this.layout;
    const wide = this.stretched(fit, "x", pivot, landmarks, doubts.width);
    return this.polished(this.stretched(this.polished(wide).fit, "y", pivot, landmarks, doubts.height));
  }

  /** The best sighting close to a fit that was measured by eye. */
  near(fit: Fit): Sighting {
    const shifts = [-4, -3, -2, -1, 0, 1, 2, 3, 4].map((shift) => shift * this.layout.reach);
    const shifted = (axis: Axis, shift: number): Axis => ({ ...axis, origin: along(axis, shift) });
    const tries = shifts.flatMap((x) => shifts.map((y) => this.judge({ x: shifted(fit.x, x), y: shifted(fit.y, y) })));
    return this.polished(best(tries, 1)[0].fit);
  }

  /** Nudges each end of each axis for as long as that helps. */
  polished(start: Fit): Sighting {
    const { seen } = this.judge(start);
    let [fit, score] = [start, this.score(seen, start)];
    for (let step = this.layout.reach; seen.length > 0 && step >= finestStep * this.layout.reach; ) {
      const before = score;
      for (const direction of directions) {
        const [from, to] = span(seen, direction);
        for (const [first, second] of nudges) {
          const axis = fit[direction];
          const moved = axisThrough(from, along(axis, from + first * step), to, along(axis, to + second * step));
          const next = { ...fit, [direction]: moved };
          const nextScore = this.plausible(next) ? this.score(seen, next) : 0;
          if (nextScore > score) [fit, score] = [next, nextScore];
        }
      }
      if (score < before + leastGain) step /= 2;
    }
    return this.judge(fit);
  }

  private score(landmarks: readonly Landmark[], fit: Fit): number {
    let sum = 0;
    for (const landmark of landmarks) sum += landmark.weight * likeness(landmark, this.plate, fit) ** sharpness;
    return sum;
  }

  private plausible(fit: Fit): boolean {
    return isPossible(this.layout, this.plate, fit);
  }

  /** The best few, leaving out each that puts its anchor about where a better one does. */
  private distinct(seeds: Seed[], count: number): Seed[] {
    const kept: Seed[] = [];
    for (const seed of best(seeds, seeds.length)) {
      const { box } = seed.anchor;
      const same = ({ fit }: Seed): boolean =>
        directions.every((direction) =>
          ends(box, direction).every((end) => {
            const axis = fit[direction];
            return Math.abs(along(axis, end) - along(seed.fit[direction], end)) < (this.layout.reach * axis.scale) / 2;
          }),
        );
      if (!kept.some(same) && kept.push(seed) === count) break;
    }
    return kept;
  }

  private seeds(anchor: Anchor, words: readonly Rectangle[]): Seed[] {
    const seeds: Seed[] = [];
    for (const word of words) {
      const fit = fitOf(anchor.box, word);
      const odd = this.plausible(fit) ? oddness(this.layout, this.plate, fit) : Infinity;
      const found = odd <= oddest ? likeness(anchor.own, this.plate, fit) : 0;
      if (found > promising)
        seeds.push({ anchor, fit, score: found ** sharpness - odd / this.layout.landmarks.length });
    }
    return seeds;
  }

  private paired({ anchor, fit }: Seed): Seed[] {
    const { box, partner } = anchor;
    const direction = Math.abs(partner.patterns[0].box.y - box.y) > 2 * box.height ? "y" : "x";
    const [from, to] = ends(placed(box, fit), direction);
    const next = this.stretched(
      fit,
      direction,
      box,
      [partner],
      Math.min(doubts.blob + doubts.blobPixels / (to - from), doubts.most),
    );
    const found = likeness(partner, this.plate, next);
    return found > promising ? [{ anchor, fit: next, score: this.judge(next).score }] : [];
  }

  /** Tries every scale within `range` of the fit's, with the middle of `pivot` held still. */
  private stretched(
    fit: Fit,
    direction: Direction,
    pivot: Rectangle,
    landmarks: readonly Landmark[],
    range: number,
  ): Fit {
    const [from, to] = ends(pivot, direction);
    const middle = (from + to) / 2;
    const lever = Math.max(...span(landmarks, direction).map((end) => Math.abs(end - middle)));
    const axis = fit[direction];
    const steps = Math.ceil((range * lever) / Math.max(this.layout.reach, finestStride / axis.scale));
    let [winner, score] = [fit, this.score(landmarks, fit)];
    for (let step = -steps; step <= steps; step++) {
      const moved = rescaled(axis, middle, axis.scale * Math.exp((range * step) / steps));
      const next = direction === "x" ? { x: moved, y: fit.y } : { x: fit.x, y: moved };
      const nextScore = this.plausible(next) ? this.score(landmarks, next) : 0;
      if (nextScore > score) [winner, score] = [next, nextScore];
    }
    return winner;
  }
}
