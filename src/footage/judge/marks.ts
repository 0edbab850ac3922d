import type { Alignment } from "../align/align.ts";
import type { Fault, Likeness } from "../align/examiner.ts";
import { overlap } from "../align/ink.ts";
import type { LightTable } from "../align/light-table.ts";
import { lasts } from "../align/tempo.ts";
import type { Progress } from "../progress.ts";
import type { Art } from "./art.ts";

/** One entry for each picture of an alignment. */
export interface Marks {
  readonly layout: Float32Array;
  readonly pixels: Float32Array;
  /** 1 where the picture is not as our frame is. */
  readonly wrong: Uint8Array;
}

/** A thing in our own art is wrong if this many times the footage's noise is off. */
const clearOfNoise = 3;
/** Compression can smear this share of a small, busy thing such as a burst, for as long as it stands. */
const mostSmeared = 1 / 3;
/** With more than this share of its pictures wrong, however briefly each time, a clip is not merely glitchy. */
const mostGlitches = 0.25;

/** A fault that is barely large enough may go unseen in this many pictures in a row. */
const longestLull = 3;

/** The first of the wrong pictures that lead up to one. */
function onset(wrong: Uint8Array, at: number): number {
  let first = at;
  for (let before = at - 1; before >= Math.max(first - 1 - longestLull, 0); before--) if (wrong[before]) first = before;
  return first;
}

/** Holds each picture against its frame, as strictly as the art allows. */
export class Marker {
  /** `inputsKnown` is false when attract mode stands in for a recording. */
  constructor(
    private readonly table: LightTable,
    private readonly alignment: Alignment,
    private readonly inputsKnown: boolean,
  ) {}

  async markAll(art: Art, progress: Progress): Promise<Marks> {
    const { length } = this.alignment.frames;
    const marks = { layout: new Float32Array(length), pixels: new Float32Array(length), wrong: new Uint8Array(length) };
    for (let at = 0; at < length; at++) {
      await progress("scoring", at / length);
      const likeness = this.examine(at);
      marks.layout[at] = likeness.layout;
      marks.pixels[at] = likeness.pixels;
      marks.wrong[at] = this.faultsIn(likeness, art).length > 0 ? 1 : 0;
    }
    return marks;
  }

  /** `at` is a place in the alignment. */
  examine(at: number): Likeness {
    const { table, alignment } = this;
    return table.examine(table.first + at, table.run.scene(alignment.frames[at]));
  }

  /** Those too large to be the footage's own, largest first. */
  faultsIn({ faults, sightings }: Likeness, art: Art): Fault[] {
    const { slight, unlike, panel } = this.table.guide;
    const found = faults.filter(({ weight }) => weight >= slight);
    for (const { thing, lit, wrong, off } of sightings) {
      const smeared = art.lossy ? Math.min(mostSmeared * lit, 2 * slight) : 0;
      if (wrong < Math.max(slight, smeared, unlike * lit, clearOfNoise * art.noise) || !art.shared(thing.art)) continue;
      // Compression can take much of a ring away, but does not move it.
      if (thing.form === "ring" && off < 1) continue;
      // A machine that has been played on shows scores in attract mode.
      if (!this.inputsKnown && panel.some((part) => overlap(part, thing))) continue;
      // Other art that passes over a thing spoils its looks.
      if (sightings.some((other) => !art.shared(other.thing.art) && overlap(other.thing, thing))) continue;
      found.push({ kind: "unlike", place: thing, thing, weight: wrong });
    }
    return found.sort((a, b) => b.weight - a.weight);
  }

  /** The place from which the pictures before `end` are wrong for more than a moment, if they ever are. */
  firstWrong({ wrong }: Marks, end: number): number | undefined {
    const { times, first } = this.table;
    let since = 0;
    let count = 0;
    for (let at = 0; at < end; at++) {
      if (!wrong[at]) since = at + 1;
      else if (at === wrong.length - 1 || lasts(times, first + since, first + at)) return onset(wrong, since);
      count += wrong[at];
    }
    return count > mostGlitches * end ? wrong.indexOf(1) : undefined;
  }
}
