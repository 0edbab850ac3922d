import type { ControlName } from "../../hardware/controls.ts";
import { decodeSpriteRom } from "../../hardware/sprite-rom.ts";
import { spriteLayout } from "../../invaders/sprites.ts";
import { attractRecording, type Recording } from "../../machine/recording.ts";
import type { Input } from "../../machine/tape.ts";
import type { Guide } from "./guide.ts";
import { InvadersSpotter } from "./invaders-spotter.ts";

/** Long enough for what a press brings up to be drawn. */
const framesPerPress = 30;

function pressing(...buttons: ControlName[]): Recording {
  const inputs = buttons.flatMap((button, i): Input[] => [
    [(i + 1) * framesPerPress, [button]],
    [(i + 1.5) * framesPerPress, []],
  ]);
  return { ...attractRecording("invaders", (buttons.length + 2) * framesPerPress), inputs };
}

export const invaders: Guide = {
  switches: {},
  // Twelve minutes. A demo has only ten ways to start, so by then attract mode repeats itself.
  attractFrames: 43_000,
  stride: 1,
  masked: [],
  leeway: () => ({ near: 0, far: 1, spill: 1 }),
  // Twice what ordinary H.264 leaves in a cell, and less than the thinnest bomb.
  slight: 6,
  blur: 0.15,
  unlike: 0,
  crisp: true,
  panel: [
    { x: 0, y: 0, width: 224, height: 32 },
    { x: 0, y: 240, width: 224, height: 16 },
  ],
  steered: /player/,
  tells: [pressing("coin"), pressing("coin", "coin"), pressing("coin", "start1")],
  watch: (machine, rom) => new InvadersSpotter(machine, decodeSpriteRom(spriteLayout, rom)),
};
