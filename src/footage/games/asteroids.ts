import { characterWidth } from "../../asteroids/catalogue.ts";
import { type Extent, extents } from "../../asteroids/shapes.ts";
import type { PlacedShape, Rectangle } from "../../hardware/monitor.ts";
import { beamSpace } from "../../hardware/vector-monitor.ts";
import { grown } from "../align/ink.ts";
import type { Guide, Leeway, Thing } from "./guide.ts";

/** The screen pixels that a stretch of beam space covers. */
function onScreen([left, right, bottom, top]: Extent): Rectangle {
  return { x: left, y: beamSpace - 1 - top, width: right - left + 1, height: top - bottom + 1 };
}

/** The original shows its maker's name here, and we do not. */
const copyright = onScreen([400, 580, 126, 138]);
/** How far a line's light may reach in blurred footage. */
const glow = 4;
const [, glyphWidth, , glyphHeight] = extents.get("letter-A") as Extent;

/** Small rocks look alike in any art, so each size is a piece of its own. */
const rockSizes: Readonly<Record<number, string>> = { 0.5: " (medium)", 0.25: " (small)" };

/** A ship is mirrored to point any way, and a phrase is a row of glyphs. */
function extentOf(name: string): Extent {
  const listed = extents.get(/^(burning-)?ship/.test(name) ? "ship-1" : name.replace("full-stop", "shot"));
  return listed ?? [0, (name.length - 1) * characterWidth + glyphWidth, 0, glyphHeight];
}

/** The thing that a shape is when its origin is that of the beam. */
function atOrigin(name: string, scale: number): Thing {
  const [left, right, bottom, top] = extentOf(name).map((reach) => Math.round(reach * scale));
  // A whole family is ours or is not, so that a rock of the wrong shape is not taken for other art.
  const family = name.replace(/^burning-|-\w\d?$/g, "");
  return {
    name,
    art: /^(digit|letter|underline|[A-Z\d])/.test(name)
      ? "font"
      : family + (rockSizes[name.startsWith("rock") ? scale : 1] ?? ""),
    form: /^(shot|spark|explosion|debris|full-stop)/.test(name)
      ? "speck"
      : /^(rock|saucer)/.test(name)
        ? "ring"
        : "outline",
    ...onScreen([left, right, bottom, top]),
  };
}

const known = new Map<string, Thing>();

function thingOf({ name, x, y, scale }: PlacedShape): Thing {
  const key = `${name} ${scale}`;
  if (!known.has(key)) known.set(key, atOrigin(name, scale));
  const thing = known.get(key) as Thing;
  return { ...thing, x: thing.x + x, y: thing.y - y };
}

export const asteroids: Guide = {
  switches: { rules: "arcade" },
  // Ten minutes. It never repeats.
  attractFrames: 37_000,
  // The fastest rock moves less than the `far` leeway in half as many frames.
  stride: 3,
  // The middle of the scores.
  anchorRow: beamSpace - 888,
  masked: [grown(copyright, glow)],
  leeway(coarseness): Leeway {
    const near = Math.min(Math.ceil(coarseness), 2 * glow);
    return { near, far: near + 5, spill: near + 2 };
  },
  // Twice what compression leaves near a line, and a third of a small rock.
  slight: 16,
  blur: 0.1,
  // Dim lines drop out of a GIF, by up to a quarter.
  unlike: 1 / 3,
  crisp: false,
  // The scores and lives, PUSH START, and the price.
  panel: [onScreen([0, 1023, 840, 902]), onScreen([396, 640, 788, 820]), onScreen([316, 660, 224, 256])],
  steered: /ship|digit|^[A-Z\d]/,
  tells: [],
  // The picture is drawn afresh in each frame, and things collide by reach, whatever their art.
  watch: (machine) => ({
    things: () => machine.shapes.map(thingOf),
    driftsFrom: () => Infinity,
    swapped: () => false,
    save: () => undefined,
    restore: () => {},
  }),
};
