import type { Rectangle } from "../../hardware/monitor.ts";
import type { Fit, Size, Strides } from "../geometry.ts";

/** A picture seen upright, and where the screen lies in it. */
export interface View extends Size, Strides {
  readonly fit: Fit;
  /** In screen pixels. */
  readonly visible: Rectangle;
}

export interface Reader {
  /** Lights the pixels of a dark screen that are lit in the picture. */
  read(light: Uint8Array): void;
}
