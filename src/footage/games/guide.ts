import type { Screen } from "../../hardware/framebuffer.ts";
import type { Rectangle } from "../../hardware/monitor.ts";
import type { Machine } from "../../machine/machine.ts";
import type { Recording } from "../../machine/recording.ts";
import type { SwitchValues } from "../../parts/game.ts";

/**
 * What holds of a thing whatever its art. A `block` lights some of its box. A `centred` one is also in the middle of
 * it, from side to side. An `outline` runs near the footage's lines. A `ring` is one that also reaches each side of
 * its box. A `speck` is so faint that footage may lose it.
 */
export type Form = "block" | "centred" | "outline" | "ring" | "speck";

/** Something on our screen, and the box that any art for it stays in. */
export interface Thing extends Rectangle {
  /** The strip or shape that it is drawn from. */
  readonly name: string;
  /** The piece of art that it is drawn with, which the footage either shares with us or does not. */
  readonly art: string;
  readonly form: Form;
  /** Play has changed its looks, so they tell nothing of the art. */
  readonly worn?: boolean;
}

/** Watches a machine, and knows what is where on its screen. */
export interface Spotter<Saved = unknown> {
  things(): Thing[];
  /** The first frame run so far that could go another way with other art for all that is not shared. Infinity if none. */
  driftsFrom(shared: (art: string) => boolean): number;
  /** Whether a picture has some other piece of our own art in a thing's place, such as another digit. */
  swapped(thing: Thing, picture: Screen): boolean;
  save(): Saved;
  restore(saved: Saved): void;
}

/** How far things may be off, in screen pixels. */
export interface Leeway {
  /** A pixel this close to one of the footage's is the same pixel. */
  readonly near: number;
  /** A pixel this close could be the same thing in other art. */
  readonly far: number;
  /** How far a thing may spill out of its box. */
  readonly spill: number;
}

/** All that comparing needs to know of one game. */
export interface Guide {
  /** The switches that make our game the original, whatever a recording says. */
  readonly switches: SwitchValues;
  /** How much of attract mode is searched when there is no recording. */
  readonly attractFrames: number;
  /** The search looks at one frame in this many. */
  readonly stride: number;
  /** The row of the one line of text that is always there, in a game that may show nothing else to measure by. */
  readonly anchorRow?: number;
  /** Never compared. */
  readonly masked: readonly Rectangle[];
  /** `coarseness` is the size of one of the footage's pixels, in screen pixels. */
  leeway(coarseness: number): Leeway;
  /** A fault of fewer pixels than this may be the footage's own. */
  readonly slight: number;
  /** The share of a thing's pixels that compression may spoil. With more off as a rule, the art is not ours. */
  readonly blur: number;
  /** The share of a thing's pixels that must be off, as well as `slight`, for it to be unlike ours. */
  readonly unlike: number;
  /** Whether footage can be right to the pixel, as it cannot where lines have no set width. */
  readonly crisp: boolean;
  /** Where scores, credits and prices are shown. They tell of inputs and switches, not of the game. */
  readonly panel: readonly Rectangle[];
  /** Matches the names of the things that come, go or move with the inputs. */
  readonly steered: RegExp;
  /** Runs that end on a picture that attract mode never shows. */
  readonly tells: readonly Recording[];
  /** `rom` is the contents of the machine's ROM image. */
  watch(machine: Machine, rom: Uint8Array): Spotter;
}
