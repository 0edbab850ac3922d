import { Mix } from "../parts/mix.ts";
import { Collisions } from "./collisions.ts";
import { Missiles } from "./missiles.ts";
import { Pilot } from "./pilot.ts";
import { Rocks } from "./rocks.ts";
import type { SaucerMaker, SaucerPilot } from "./rules.ts";
import { Saucer } from "./saucer.ts";
import { ShipMaker } from "./ship-maker.ts";
import type { Stage } from "./stage.ts";
import { WaveMaker } from "./wave-maker.ts";

type Phase = "act" | "move" | "collide";

const shipMissileSlots = 4;
const saucerMissileSlots = 2;
const firstWavePause = 127;
const slowestBeat = 48;
const fastestBeat = 8;

/** One player's part of space. Only the current field runs; the other is frozen, timers and all. */
export class Field {
  readonly rocks: Rocks;
  readonly saucer: Saucer;
  readonly missiles: Missiles;
  readonly saucerMissiles: Missiles;
  readonly waveMaker = new WaveMaker(this);
  readonly shipMaker: ShipMaker;
  readonly saucerMaker: SaucerMaker;
  readonly collisions: Collisions;
  /** Frames of rest between heartbeats. */
  beatGap = 0;
  private readonly pilot: Pilot;
  private readonly saucerPilot: SaucerPilot;
  private readonly mix: Mix<Phase, Stage>;

  constructor(private readonly stage: Stage) {
    const { rules, picture, voices, ship } = stage;
    this.rocks = new Rocks(stage, () => this.waveMaker.pause(rules.wavePause));
    this.saucer = new Saucer(picture, () => this.saucerMaker.saucerGone?.());
    this.missiles = new Missiles(stage, shipMissileSlots, voices.shipShot);
    this.saucerMissiles = new Missiles(stage, saucerMissileSlots, voices.saucerShot);
    this.shipMaker = new ShipMaker(stage, this);
    this.saucerMaker = new rules.SaucerMaker(stage, this);
    this.saucerPilot = new rules.SaucerPilot(stage, this);
    this.collisions = new Collisions(stage, this);
    this.pilot = new Pilot(stage, this);
    const actors = { ship: this.pilot, saucer: { act: (): void => this.runSaucer() } };
    this.mix = new Mix<Phase, Stage>({
      act: rules.actingOrder.map((name) => actors[name]),
      move: [this.missiles, this.saucerMissiles, this.saucer, ship, this.rocks],
      collide: [this.collisions],
    });
  }

  /** Things are drawn as they move, so the picture shows them as they were before this frame's collisions. */
  run(behindBanner: boolean): void {
    const { serve } = this.mix;
    if (!behindBanner) serve.act(this.stage);
    serve.move(this.stage);
    serve.collide(this.stage);
  }

  clear(): void {
    this.rocks.clear();
    this.missiles.clear();
    this.saucerMissiles.clear();
    this.saucer.remove();
    this.waveMaker.dealt = 0;
  }

  startGame(): void {
    this.waveMaker.pause(firstWavePause);
    this.shipMaker.startGame();
    this.saucerMaker.startGame();
    this.beatGap = slowestBeat;
  }

  waveDealt(): void {
    this.saucerMaker.waveDealt?.();
    this.beatGap = slowestBeat;
  }

  quickenBeat(): void {
    if (this.beatGap > fastestBeat) this.beatGap--;
  }

  sendSaucer(size: number, fromLeft: boolean, y: number): void {
    this.saucer.enter(size, fromLeft, y);
    this.saucerPilot.board();
  }

  destroyShip(): void {
    this.stage.ship.vanish("wreck");
    this.stage.players.loseShip();
    this.saucerMaker.shipDestroyed?.();
  }

  private runSaucer(): void {
    if (this.saucer.flying) this.saucerPilot.act();
    else if (!this.saucer.present) this.saucerMaker.act();
  }
}
