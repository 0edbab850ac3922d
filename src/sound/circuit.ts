import { levelOf, type SoundLine } from "../hardware/sound-latch.ts";
import type { FilterDesign } from "./filter.ts";
import type { Wave } from "./waves.ts";

/** A value that changes with the seconds since the circuit was switched on. */
export type Curve = (seconds: number, latch: number) => number;

/** One of a board's sound circuits: a wave, through filters, under an envelope. */
export interface Circuit {
  /** How hard the latch drives it, from 0 to 1. */
  readonly drive: (latch: number) => number;
  readonly wave: Wave;
  /** In hertz. */
  readonly pitch: Curve;
  readonly filters?: readonly FilterDesign[];
  /** What the filtered wave is multiplied by, in the board's own units. */
  readonly level: number;
  /** The share of that level while it is driven, from 0 to 1. */
  readonly envelope?: Curve;
  /** Once started, it plays until its envelope reaches 0, whatever its line does. */
  readonly oneShot?: boolean;
  /** Seconds from silence to the full level, and back. Left out, they are just long enough not to click. */
  readonly rise?: number;
  readonly fall?: number;
}

export interface Circuits {
  readonly circuits: readonly Circuit[];
  /** The level that is full scale at the output. */
  readonly fullScale: number;
  /** While this line is off, nothing is heard and every fade is cut short. */
  readonly amplifier?: SoundLine;
}

/** Drives a circuit in full while the line has this level. */
export function when(line: SoundLine, level = 1): Circuit["drive"] {
  return (latch) => (levelOf(latch, line) === level ? 1 : 0);
}

export function steady(value: number): Curve {
  return () => value;
}

/** A straight line from one value to the other, where it stays. */
export function slide(from: number, to: number, length: number): Curve {
  return (seconds) => from + (to - from) * Math.min(seconds / length, 1);
}

/** The same slide, over and over. */
export function repeatedSlide(from: number, to: number, length: number): Curve {
  return (seconds) => from + (to - from) * fraction(seconds / length);
}

/** Straight lines there and back. */
export function warble(from: number, to: number, timesPerSecond: number): Curve {
  return (seconds) => to + (from - to) * Math.abs(2 * fraction(seconds * timesPerSecond) - 1);
}

function fraction(value: number): number {
  return value - Math.floor(value);
}
