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

/** A ship is mirrored to point any way, and a phrase is a row of glyphs. */
function extentOf(name: string): Extent {
  const listed = extents.get(/^(burning-)?ship/.test(name) ? "ship-1" : name.replace("full-stop", "shot"));
  return listed ?? [0, (name.length - 1) * characterWidth + glyphWidth, 0, glyphHeight];
}

function thingOf({ name, x, y, scale }: PlacedShape): Thing {
  const [left, right, bottom, top] = extentOf(name).map((reach) => Math.round(reach * scale));
  // A whole family is ours or is not, so that a rock of the wrong shape is not taken for other art.
  const family = name.replace(/^burning-|-\w\d?$/g, "");
  return {
    name,
    art: /^(digit|letter|underline|[A-Z\d])/.test(name) ? "font" : family,
    form: /^(shot|spark|explosion|debris|full-stop)/.test(name) ? "speck" : "outline",
    ...onScreen([x + left, x + right, y + bottom, y + top]),
  };
}

export const asteroids: Guide = {
  switches: { rules: "arcade" },
  // Ten minutes. It never repeats.
  attractFrames: 37_000,
  // The fastest rock moves less than the `far` leeway in half as many frames.
  stride: 3,
  masked: [grown(copyright, glow)],
  leeway(coarseness): Leeway {
    const near = Math.min(Math.ceil(coarseness), 2 * glow);
    return { near, far: near + 5, spill: near + 2 };
  },
  // More than a shot in coarse footage, and less than half a small rock.
  slight: 24,
  blur: 0.2,
  crisp: false,
  // The scores and lives, and the price.
  panel: [onScreen([0, 1023, 840, 902]), onScreen([316, 660, 224, 256])],
  steered: /ship|^[A-Z\d]/,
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
