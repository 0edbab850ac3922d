import type { Board, Clock } from "../hardware/board.ts";
import type { ControlName } from "../hardware/controls.ts";
import type { Monitor, Tube } from "../hardware/monitor.ts";

export type SwitchValue = string | number | boolean;

export type SwitchValues = Readonly<Record<string, SwitchValue>>;

export interface Switch<Value = SwitchValue> {
  /** Its name in a menu. */
  readonly label: string;
  readonly values: readonly Value[];
  readonly factory: Value;
}

export interface HighScore {
  readonly score: number;
  /** Capitals and spaces. Empty in a game that takes none. */
  readonly initials: string;
}

/** What a game's high-score table can hold. */
export interface ScoreTable {
  readonly places: number;
  readonly initials: number;
  readonly topScore: number;
}

/** A closed outline in screen pixels, for an inspector to draw. */
export interface Outline {
  readonly kind: "bumper" | "collider" | "mover";
  readonly points: readonly (readonly [x: number, y: number])[];
}

/** A game that is plugged into a board and switched on. The board's scheduler runs it. */
export interface Game<Observation> {
  readonly monitor: Monitor;
  readonly credits: number;
  /** True from a start button until that game is over, initials included. */
  readonly playing: boolean;
  /** Best first. */
  highScores(): HighScore[];
  outlines(): Outline[];
  /** The trace line of the frame just finished, which has this number. */
  observe(frame: number): Observation;
}

export interface Setup<Switches> {
  readonly switches: Switches;
  /** The contents of the ROM image, without its header. Throw a RangeError if they make no sense. */
  readonly rom: Uint8Array;
  readonly highScores: readonly HighScore[];
}

/** All that the rest of Coinop knows about a game. */
export interface Cabinet<Switches = SwitchValues, Observation = unknown> {
  readonly title: string;
  readonly clock: Clock;
  readonly tube: Tube;
  readonly controls: readonly ControlName[];
  readonly switches: { readonly [Name in keyof Switches]: Switch<Switches[Name]> };
  readonly scoreTable: ScoreTable;
  /** The ROM image built from the project's own art. */
  readonly builtInRoms: Uint8Array;
  plugInto(board: Board, setup: Setup<Switches>): Game<Observation>;
}
