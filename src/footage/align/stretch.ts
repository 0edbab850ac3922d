import { Framebuffer } from "../../hardware/framebuffer.ts";
import type { Clip } from "../clip.ts";
import { fromUpright, toUpright } from "../geometry.ts";
import { layouts } from "../locate/layouts.ts";
import { median } from "../median.ts";
import type { Alignment } from "./align.ts";
import { clearlyCheaper, type Likeness } from "./examiner.ts";
import { lowestBit, wordHeight, wordsOf } from "./ink.ts";
import type { LightTable } from "./light-table.ts";

/** Heights are tried in steps that move the bottom of the screen by about a pixel and a half, up to 6% each way. */
const step = 0.002;
const mostSteps = 30;
/** A first look takes this many steps at a time. */
const stride = 3;
/** So many pictures are measured, and each against the frames this near to its own, which was found askew. */
const picturesMeasured = 5;
const framesAside = 2;

type Trial = Likeness & { readonly steps: number };

function cheapest(trials: readonly Trial[]): Trial {
  return trials.reduce((a, b) => (b.cost < a.cost ? b : a));
}

function around(middle: number, reach: number): number[] {
  return Array.from({ length: 2 * reach + 1 }, (_, i) => middle - reach + i);
}

/** Fills `to` with a screen that is stretched downwards from a row. */
function stretchScreen(screen: Framebuffer, anchor: number, factor: number, to: Framebuffer): Framebuffer {
  const words = wordsOf(screen);
  to.clear();
  for (let at = 0; at < words.length; at++) {
    for (let word = words[at]; word !== 0; word &= word - 1) {
      const pixel = at * wordHeight + lowestBit(word);
      to.light(Math.floor(pixel / screen.height), Math.round(anchor + ((pixel % screen.height) - anchor) * factor));
    }
  }
  return to;
}

/** The clip as it would have been read with a playfield that is `factor` times shorter. */
function stretched(clip: Clip, anchor: number, factor: number): Clip {
  const { game, rotation, reel, visible } = clip;
  const screen = new Framebuffer(reel.width, reel.height);
  const picture = (index: number): Framebuffer => stretchScreen(reel.picture(index), anchor, factor, screen);
  const bottom = Math.floor(anchor + (visible.y + visible.height - anchor) * Math.min(factor, 1));

  // Turning there and back again needs no true size.
  const size = { width: 0, height: 0 };
  const [x, y, width, height] = clip.playfield;
  const old = toUpright({ x, y, width, height }, size, rotation);
  const onScreen = layouts[game].playfield;
  const above = (old.height * (anchor - onScreen.y)) / onScreen.height;
  const box = fromUpright({ ...old, y: old.y + above - above / factor, height: old.height / factor }, size, rotation);
  const tidy = (value: number): number => Number(value.toFixed(2));
  return {
    ...clip,
    playfield: [tidy(box.x), tidy(box.y), tidy(box.width), tidy(box.height)],
    visible: { ...visible, height: bottom - visible.y },
    reel: { width: reel.width, height: reel.height, times: reel.times, picture },
  };
}

/**
 * With no fixed text at the bottom, a playfield's height can only be guessed from its width. Our frames tell it.
 * Gives the clip with its true height, or undefined if the guess was good.
 */
export function withTrueHeight(table: LightTable, { frames }: Alignment): Clip | undefined {
  const { clip, guide, run, first } = table;
  const { anchorRow } = guide;
  if (anchorRow === undefined || clip.playfieldGiven) return undefined;
  const screen = new Framebuffer(clip.reel.width, clip.reel.height);
  const measure = (at: number, steps: number): Trial => {
    const sight = table.sightOf(stretchScreen(clip.reel.picture(first + at), anchorRow, 1 + steps * step, screen));
    const near = around(frames[at], framesAside).filter((frame) => frame >= 0);
    return cheapest(near.map((frame) => ({ ...table.examiner.examine(sight, run.scene(frame)), steps })));
  };
  const bestSteps = (at: number): number[] => {
    const rough = cheapest(around(0, mostSteps / stride).map((strides) => measure(at, strides * stride)));
    const { steps, cost, fits } = cheapest(around(rough.steps, stride - 1).map((steps) => measure(at, steps)));
    return fits && clearlyCheaper(cost, measure(at, 0).cost) ? [steps] : [];
  };
  const places = Array.from({ length: picturesMeasured }, (_, i) => Math.floor((i * frames.length) / picturesMeasured));
  const steps = median([...new Set(places)].flatMap(bestSteps));
  return steps === 0 ? undefined : stretched(clip, anchorRow, 1 + steps * step);
}
