import { readFleet } from "../../../src/footage/fleet.ts";
import { Framebuffer } from "../../../src/hardware/framebuffer.ts";
import { plotLine } from "../../../src/hardware/line.ts";
import { bandHeight, stampWidth } from "../../../src/invaders/canvas.ts";
import type { Machine } from "../../../src/machine/machine.ts";

/** Gives a machine's screen with one thing wrong. */
export type Change = (machine: Machine) => Framebuffer;

/** Takes some invaders off a copy of the screen, and puts them back that far to the right, or not at all. */
function withInvaders({ screen }: Machine, count: number, right: number | undefined): Framebuffer {
  const copy = new Framebuffer(screen.width, screen.height);
  copy.bands.set(screen.bands);
  const bands = readFleet(screen)
    .invaders.slice(0, count)
    .flatMap(({ x, y }) => Array.from({ length: stampWidth - 2 }, (_, i) => [x + 1 + i, y / bandHeight]));
  for (const [x, row] of bands) copy.setBand(x, row, 0);
  if (right !== undefined) for (const [x, row] of bands) copy.setBand(x + right, row, screen.band(x, row));
  return copy;
}

export const missingInvader: Change = (machine) => withInvaders(machine, 1, undefined);

export const fleetOff: Change = (machine) => withInvaders(machine, Infinity, 2);

/** Moves the first rock that is drawn this far to the right. */
export function rockMoved(right: number): Change {
  return ({ screen: { width, height }, shapes }): Framebuffer => {
    const screen = new Framebuffer(width, height);
    const rock = shapes.find(({ name }) => name.startsWith("rock"));
    for (const shape of shapes) {
      const light = (x: number, y: number): void => screen.light(x + (shape === rock ? right : 0), height - 1 - y);
      for (const [x0, y0, x1, y1] of shape.vectors) plotLine(x0, y0, x1, y1, light);
    }
    return screen;
  };
}

export function fromFrame(frame: number, change: Change): Change {
  return (machine) => (machine.frames > frame ? change(machine) : machine.screen);
}
