import { Timer } from "../parts/timer.ts";
import type { Field } from "./field.ts";
import type { SaucerMaker, SaucerPilot } from "./rules.ts";
import { SaucerSize } from "./saucer.ts";
import type { Stage } from "./stage.ts";
import { fineOf, foldRow, inCell } from "./world.ts";

/** The arcade's saucer acts on every fourth frame, and the times below count those. */
const framesPerTick = 4;

const firstInterval = 146;
const shortestInterval = 32;
const intervalStep = 6;
const afterNewWave = 127;
const retry = 18;
const lullAfterHit = 80;
const firstCrowdLimit = 5;
const highestCrowdLimit = 10;
const alwaysLargeInterval = 128;
const alwaysSmallScore = 30_000;
const fromLeftBit = 1 << 14;

/** Sends saucers ever more often, but spares a player who is busy with a crowd of rocks. */
export class ArcadeSaucerMaker implements SaucerMaker {
  private readonly timer = new Timer(retry, () => this.send());
  private interval = 0;
  private lull = 0;
  private crowdLimit = 0;

  constructor(
    private readonly stage: Stage,
    private readonly field: Field,
  ) {}

  act(): void {
    const { clock, players, ship } = this.stage;
    if (!clock.every(framesPerTick) || (players.inGame && !ship.flying)) return;
    if (this.lull > 0) this.lull--;
    this.timer.tick();
  }

  startGame(): void {
    this.interval = firstInterval;
    this.timer.remaining = firstInterval;
    this.crowdLimit = firstCrowdLimit;
  }

  saucerGone(): void {
    this.timer.remaining = this.interval;
  }

  waveDealt(): void {
    this.timer.remaining = afterNewWave;
    this.crowdLimit = Math.min(this.crowdLimit + 1, highestCrowdLimit);
  }

  rockHit(): void {
    this.lull = lullAfterHit;
  }

  turnEnded(): void {
    this.field.saucer.leave();
  }

  private send(): void {
    const { rocks, saucer } = this.field;
    if (this.lull > 0 && (rocks.count === 0 || rocks.count >= this.crowdLimit)) return;
    // A byte: at power-on it wraps from 0 to 250.
    const shorter = (this.interval - intervalStep) & 255;
    if (shorter >= shortestInterval) this.interval = shorter;
    const { random } = this.stage;
    const height = random.draw();
    // The byte gives the top eight bits of the height, and the last saucer's height gives the rest.
    const y = inCell(foldRow(height >> 3), (height << 5) | (fineOf(saucer.y) >> 3));
    const fromLeft = (random.state & fromLeftBit) !== 0;
    this.field.sendSaucer(this.chooseSize(), fromLeft, y);
  }

  private chooseSize(): number {
    if (this.interval >= alwaysLargeInterval) return SaucerSize.large;
    if (this.stage.players.score >= alwaysSmallScore) return SaucerSize.small;
    return this.stage.random.draw() <= this.interval >> 1 ? SaucerSize.large : SaucerSize.small;
  }
}

const framesPerCourse = 128;
const firstShot = 18;
const reload = 10;

/** The large saucer fires at random and the small one aims. In a game, both hold fire unless the ship is flying. */
export class ArcadeSaucerPilot implements SaucerPilot {
  private readonly gun = new Timer(reload, () => this.fire());

  constructor(
    private readonly stage: Stage,
    private readonly field: Field,
  ) {}

  board(): void {
    this.gun.remaining = firstShot;
  }

  act(): void {
    const { clock, random, players, ship } = this.stage;
    if (clock.every(framesPerCourse)) this.field.saucer.zigzag(random.draw());
    if (clock.every(framesPerTick) && (ship.flying || !players.inGame)) this.gun.tick();
  }

  private fire(): void {
    const { saucer, saucerMissiles } = this.field;
    const { ship, players, random } = this.stage;
    const byte = random.draw();
    saucerMissiles.fire(saucer, saucer.size === SaucerSize.small ? saucer.aimAt(ship, players.score, byte) : byte);
  }
}
