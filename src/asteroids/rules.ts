import { ArcadeSaucerMaker, ArcadeSaucerPilot } from "./arcade-saucer.ts";
import { DropIn, type Entrance } from "./entrance.ts";
import type { Field } from "./field.ts";
import { seconds } from "./frame-clock.ts";
import { HouseSaucerMaker, HouseSaucerPilot } from "./house-saucer.ts";
import type { Ship } from "./ship.ts";
import type { Stage } from "./stage.ts";

/** Decides when a saucer comes, and which. It has a method for each event that it cares about. */
export interface SaucerMaker {
  /** Called while there is no saucer. */
  act(): void;
  startGame(): void;
  saucerGone?(): void;
  waveDealt?(): void;
  rockHit?(): void;
  shipDestroyed?(): void;
  turnEnded?(): void;
}

/** Steers the saucer and fires its gun. */
export interface SaucerPilot {
  board(): void;
  /** Called while the saucer flies. */
  act(): void;
}

/** All that differs between the two games. */
export interface Rules {
  readonly SaucerMaker: new (stage: Stage, field: Field) => SaucerMaker;
  readonly SaucerPilot: new (stage: Stage, field: Field) => SaucerPilot;
  /** Acting first, the saucer's timer leaves out the frame in which a ship emerges, and so runs its full time. */
  readonly actingOrder: readonly ("ship" | "saucer")[];
  /** Frames from the end of the last rock to the next wave. */
  readonly wavePause: number;
  /** Whether a waiting ship may emerge. */
  wayIsClear(field: Field, ship: Ship): boolean;
  entrance(): Entrance;
  /** Whether a thrusting ship shows its flame in this frame. */
  flares(stage: Stage): boolean;
  readonly gameOverInAttract: boolean;
}

const house: Rules = {
  SaucerMaker: HouseSaucerMaker,
  SaucerPilot: HouseSaucerPilot,
  actingOrder: ["saucer", "ship"],
  wavePause: seconds(4),
  wayIsClear: ({ rocks, missiles, saucerMissiles, saucer }, ship) =>
    !(rocks.anyNear(ship) || missiles.anyFlying || saucerMissiles.anyFlying || saucer.present),
  entrance: () => new DropIn(),
  flares: ({ random }) => random.fresh() % 2 === 1,
  gameOverInAttract: true,
};

const arcade: Rules = {
  SaucerMaker: ArcadeSaucerMaker,
  SaucerPilot: ArcadeSaucerPilot,
  actingOrder: ["ship", "saucer"],
  wavePause: 127,
  wayIsClear: ({ rocks }, ship) => !rocks.anyNear(ship),
  entrance: () => ({}),
  flares: ({ clock }) => !clock.blink(4),
  gameOverInAttract: false,
};

export const ruleBook = { house: Object.freeze(house), arcade: Object.freeze(arcade) };
