import { outlineOf } from "../parts/collider.ts";
import type { Outline } from "../parts/game.ts";
import { cannonY } from "./cannon.ts";
import { fieldIsLive } from "./observe.ts";
import { saucerY } from "./saucer.ts";
import { type SpriteName, spriteLayout } from "./sprites.ts";
import type { World } from "./world.ts";

function around(kind: Outline["kind"], sprite: SpriteName, { x, y }: { x: number; y: number }): Outline {
  return outlineOf(kind, { ...spriteLayout[sprite], x, y });
}

/** The bumpers, the things that can meet, and the invader that was last drawn. */
export function outlines({ status, bumpers, fleet, cannon, shot, barrage, saucer }: World): Outline[] {
  if (!fieldIsLive(status)) return [];
  const bombs = [barrage.rolling, barrage.plunger, barrage.squiggly].filter((bomb) => bomb.active && !bomb.ending);
  return [
    outlineOf("bumper", bumpers.left.area),
    outlineOf("bumper", bumpers.right.area),
    fleet.marching && !shot.struck && fleet.census > 0 && around("mover", "invader-large", fleet.lastDrawn),
    !cannon.absent && around("collider", "player", { x: cannon.x, y: cannonY }),
    shot.state === "flying" && around("collider", "shot-player", shot),
    saucer.onScreen && around("collider", "saucer", { x: saucer.x, y: saucerY }),
    ...bombs.map((bomb) => around("collider", "shot-rolling", bomb)),
  ].filter((outline) => outline !== false);
}
