import type { Board } from "../hardware/board.ts";
import type { Controls } from "../hardware/controls.ts";
import { Barrage } from "./barrage.ts";
import { PlungerBomber, RollingBomber, SquigglyBomber } from "./bombers.ts";
import { Bumper, bumperX } from "./bumper.ts";
import { Cannon } from "./cannon.ts";
import type { Canvas } from "./canvas.ts";
import { CoinSlot } from "./coin-slot.ts";
import { Explosion } from "./explosion.ts";
import { Fleet } from "./fleet.ts";
import { March } from "./march.ts";
import { Players } from "./player.ts";
import { Saucer } from "./saucer.ts";
import { Shot } from "./shot.ts";
import { SoundBoard } from "./sound-board.ts";
import { Status } from "./status.ts";
import type { InvadersSwitches } from "./switches.ts";
import { Walker } from "./walker.ts";

/** Everything in the game, wired together. The beam events move these things, and the scripts direct them. */
export class World {
  readonly status = new Status();
  readonly controls: Controls;
  readonly sounds: SoundBoard;
  readonly coinSlot: CoinSlot;
  readonly players: Players;
  readonly fleet: Fleet;
  readonly bumpers: { readonly left: Bumper; readonly right: Bumper };
  readonly march: March;
  readonly cannon: Cannon;
  readonly saucer: Saucer;
  readonly shot: Shot;
  readonly explosion: Explosion;
  readonly barrage: Barrage;
  readonly rolling: RollingBomber;
  readonly plunger: PlungerBomber;
  readonly squiggly: SquigglyBomber;
  readonly walker: Walker;
  /** Referee passes until the bonus chime stops, modulo 256. */
  chime = 0;

  constructor(
    { controls, sound }: Board,
    readonly canvas: Canvas,
    readonly switches: InvadersSwitches,
    highScore: number,
    onLanding: () => void,
  ) {
    this.controls = controls;
    this.sounds = new SoundBoard(sound);
    this.coinSlot = new CoinSlot(controls, canvas);
    this.players = new Players(canvas, highScore);
    this.fleet = new Fleet(canvas, this.players, onLanding);
    this.bumpers = { left: new Bumper(canvas.screen, bumperX.left), right: new Bumper(canvas.screen, bumperX.right) };
    this.march = new March(this.fleet, this.sounds);
    this.cannon = new Cannon(canvas, controls, this.status, this.fleet, this.sounds);
    this.saucer = new Saucer(canvas, this.fleet, this.players, this.sounds);
    this.shot = new Shot(canvas, this.cannon, this.saucer);
    this.explosion = new Explosion(canvas, this.shot, this.sounds);
    this.barrage = new Barrage(canvas, this.explosion, this.cannon, this.fleet, this.players, this.status);
    this.rolling = new RollingBomber(this.barrage, this.fleet, this.cannon);
    this.plunger = new PlungerBomber(this.barrage, this.fleet);
    this.squiggly = new SquigglyBomber(this.barrage, this.fleet, this.saucer);
    this.walker = new Walker(canvas);
    this.resetField(0);
  }

  /** Readies everything for a new wave or turn, with that player (0 or 1) up. It draws nothing. */
  resetField(player: number): void {
    this.players.upIndex = player;
    this.fleet.reset();
    this.cannon.reset();
    this.shot.reset();
    this.explosion.startTimer();
    this.barrage.reset();
    this.rolling.reset();
    this.plunger.reset();
    this.squiggly.reset();
    this.saucer.reset();
    this.sounds.reset();
    this.march.reset();
    this.chime = 0;
  }
}
