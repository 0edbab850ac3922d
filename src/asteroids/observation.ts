import type { SoundLatch } from "../hardware/sound-latch.ts";
import type { Field } from "./field.ts";
import type { Missile } from "./missiles.ts";
import type { Rock } from "./rock.ts";
import type { Saucer } from "./saucer.ts";
import type { Ship } from "./ship.ts";
import { Sound } from "./sounds.ts";

type Place = [x: number, y: number];
type Explosion = [x: number, y: number, size: 0, fuse: number];

export const Mode = Object.freeze({ attract: 0, game: 1, initials: 2, table: 3 } as const);

/** One line of an Asteroids trace. Things are those of the current field, in world units: 8192 by 6144, with y up. */
export interface AsteroidsObservation {
  frame: number;
  /** 0 attract, 1 a game, 2 initials entry, 3 the high-score table. */
  mode: (typeof Mode)[keyof typeof Mode];
  /** 0 between games. */
  players: number;
  /** Whose field is current: 1 or 2. */
  player: number;
  credits: number;
  scores: [player1: number, player2: number];
  lives: [player1: number, player2: number];
  /** Waves dealt on this field since it was cleared. */
  wave: number;
  /** The state of the random generator. */
  random: number;
  /** Null unless it is flying. A turn is 256, anticlockwise from the right; velocities are in 256ths of a unit. */
  ship: [x: number, y: number, heading: number, vx: number, vy: number] | null;
  wreck: [x: number, y: number, fuse: number] | null;
  /** Size 1 is small and 2 is large. */
  saucer: [x: number, y: number, size: number] | Explosion | null;
  shots: (Place | null)[];
  saucerShots: (Place | null)[];
  /** 27 slots. Sizes run from 1, small, to 3. */
  rocks: ([x: number, y: number, size: number, shape: number] | Explosion | null)[];
  /** Best first. 0 is a blank, and 1 to 26 are A to Z. */
  highScores: [score: number, first: number, second: number, third: number][];
  sounds: [
    heartbeat: number,
    thrust: number,
    shipShot: number,
    saucerShot: number,
    saucer: number,
    explosionVolume: number,
    explosionDivider: number,
  ];
  /** Under house rules only: how many times its size the ship is drawn. It is 1 except while it drops in. */
  dropScale?: number;
}

type Seen = AsteroidsObservation;

export function seeShip(ship: Ship): Seen["ship"] {
  return ship.flying ? [ship.x, ship.y, ship.heading, ship.speedX, ship.speedY] : null;
}

export function seeWreck(ship: Ship): Seen["wreck"] {
  return ship.state === "wreck" ? [ship.x, ship.y, ship.wreck.fuse] : null;
}

function seeExplosion({ x, y, fuse }: Rock | Saucer): Explosion | null {
  return fuse > 0 ? [x, y, 0, fuse] : null;
}

export function seeSaucer({ saucer }: Field): Seen["saucer"] {
  return saucer.flying ? [saucer.x, saucer.y, saucer.size] : seeExplosion(saucer);
}

export function seeMissile(missile: Missile): Place | null {
  return missile.flying ? [missile.x, missile.y] : null;
}

export function seeRock(rock: Rock): Seen["rocks"][number] {
  return rock.flying ? [rock.x, rock.y, rock.size, rock.shape] : seeExplosion(rock);
}

export function hear(latch: SoundLatch): Seen["sounds"] {
  return [
    latch.get(Sound.heartbeat),
    latch.get(Sound.thrust),
    latch.get(Sound.shipShot),
    latch.get(Sound.saucerShot),
    latch.get(Sound.saucer),
    latch.get(Sound.explosionVolume),
    latch.get(Sound.explosionDivider),
  ];
}
