import { beamSpace } from "../hardware/vector-monitor.ts";
import type { Outline } from "../parts/game.ts";
import { type Body, beamX, beamY } from "./world.ts";

/** Reach is measured in pairs of world units, and so in quarters of a pixel. */
const reachPerPixel = 4;

function distance(offset: number): number {
  return (offset ^ (offset >> 31)) >> 1;
}

/** Whether a target at this offset from a hitter is hit. Offsets do not wrap round the edges of the world. */
export function touches(offsetX: number, offsetY: number, reach: number): boolean {
  const dx = distance(offsetX);
  if (dx > reach) return false;
  const dy = distance(offsetY);
  return dy <= reach && dx + dy < reach + (reach >> 1);
}

/** The octagon within which a shot hits this body. */
export function octagon(body: Body, reach: number): Outline {
  const [x, row] = [beamX(body.x), beamSpace - 1 - beamY(body.y)];
  const far = reach / reachPerPixel;
  const near = far / 2;
  const across = [far, near, -near, -far, -far, -near, near, far];
  return { kind: "collider", points: across.map((dx, i) => [x + dx, row + across[(i + 2) % across.length]]) };
}
