import type { Machine } from "../../src/machine/machine.ts";

/** One way to show a game's tube on a canvas. */
export interface View {
  /** `moving` is false for a still picture, which shows nothing of the frames before it. */
  draw(machine: Machine, moving: boolean): void;
}

/** Sizes a canvas, which also clears it and resets its context. */
export function contextOf(canvas: HTMLCanvasElement, width: number, height: number): CanvasRenderingContext2D {
  canvas.width = width;
  canvas.height = height;
  return canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
}
