import { Field } from "./field.ts";
import type { Initials } from "./initials.ts";
import { drawPlayerName, gameOver } from "./lettering.ts";
import type { Stage } from "./stage.ts";

const bannerFrames = 128;
const framesPerQuickening = 64;

/** Starts and ends games and turns, and says whose field is current. */
export class Referee {
  readonly fields: readonly [Field, Field];
  /** Whose field is current. */
  current = 0;
  /** Frames for which the player's name is still to be shown. */
  banner = 0;

  constructor(
    private readonly stage: Stage,
    private readonly initials: Initials,
    private readonly ships: number,
  ) {
    this.fields = [new Field(stage), new Field(stage)];
    this.field.waveMaker.check();
  }

  get field(): Field {
    return this.fields[this.current];
  }

  startGame(count: number): void {
    const { players, ship, voices } = this.stage;
    const [first, second] = this.fields;
    if (count === 2) {
      second.clear();
      // This deals at once, unless a game for one has left its pause on this field.
      second.waveMaker.check();
    }
    first.clear();
    first.startGame();
    second.startGame();
    ship.waitAtCentre();
    players.start(count, this.ships);
    this.current = 0;
    this.banner = bannerFrames;
    this.initials.abandon();
    voices.stop();
  }

  keepTurn(): void {
    const { players, picture, clock, ship } = this.stage;
    if (this.banner > 0) {
      this.banner--;
      drawPlayerName(picture, players.up);
      return;
    }
    const { field } = this;
    if (clock.every(framesPerQuickening)) field.quickenBeat();
    if (players.lives[players.up] === 0 && !field.missiles.anyFlying) {
      gameOver.draw(picture);
      if (players.count === 2) drawPlayerName(picture, players.up);
    }
    if (ship.state === "waiting" && field.shipMaker.turnIsOver) this.endTurn();
  }

  private endTurn(): void {
    const { players, voices } = this.stage;
    this.field.shipMaker.endTurn();
    const other = 1 - players.up;
    if (players.lives[players.up] === 0 && players.lives[other] === 0) {
      players.inGame = false;
      voices.stop();
      this.initials.offerScores();
      return;
    }
    this.field.saucerMaker.turnEnded?.();
    if (players.count === 2) this.banner = bannerFrames;
    if (players.lives[other] > 0) {
      players.up = other;
      this.current = other;
    }
  }
}
