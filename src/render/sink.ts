import type { Machine } from "../machine/machine.ts";

/** A file that is written frame by frame as a machine runs. */
export interface Sink {
  /** Call it after each step. It gives a promise only when the caller must wait before the next. */
  frame(machine: Machine): void | Promise<void>;
  /** Commits the file. Until then there is none. */
  finish(): Promise<void>;
}
