import type { Board } from "../hardware/board.ts";
import { DisplayList } from "../hardware/display-list.ts";
import { VectorMonitor } from "../hardware/vector-monitor.ts";
import { decodeVectorRom } from "../hardware/vector-rom.ts";
import type { Game, HighScore, Outline, Setup } from "../parts/game.ts";
import { ButtonHistory } from "./button-history.ts";
import type { AsteroidsSwitches } from "./cabinet.ts";
import { Cashier, prices } from "./cashier.ts";
import { catalogue } from "./catalogue.ts";
import { boardClock, FrameClock } from "./frame-clock.ts";
import { HighScoreTable } from "./high-score-table.ts";
import { Initials } from "./initials.ts";
import { gameOver } from "./lettering.ts";
import {
  type AsteroidsObservation,
  hear,
  Mode,
  seeMissile,
  seeRock,
  seeSaucer,
  seeShip,
  seeWreck,
} from "./observation.ts";
import { Players } from "./players.ts";
import { Random } from "./random.ts";
import { Referee } from "./referee.ts";
import { ruleBook } from "./rules.ts";
import { drawScoreboard } from "./scoreboard.ts";
import { Ship } from "./ship.ts";
import type { Stage } from "./stage.ts";
import { Voices } from "./voices.ts";

/** Between games, the table and the field take turns of this length. */
const attractFrames = 1024;

export class Asteroids implements Game<AsteroidsObservation> {
  readonly monitor: VectorMonitor;
  readonly stage: Stage;
  readonly referee: Referee;
  private readonly table: HighScoreTable;
  private readonly initials: Initials;
  private readonly cashier: Cashier;

  constructor(
    private readonly board: Board,
    { switches, rom, highScores }: Setup<AsteroidsSwitches>,
  ) {
    const rules = ruleBook[switches.rules];
    const voices = new Voices(board.sound);
    this.stage = {
      rules,
      controls: board.controls,
      history: new ButtonHistory(),
      clock: new FrameClock(),
      random: new Random(),
      picture: new DisplayList(),
      voices,
      players: new Players(() => voices.extraLife()),
      ship: new Ship(rules.entrance()),
    };
    this.monitor = new VectorMonitor(this.stage.picture, catalogue(decodeVectorRom(rom)));
    this.table = new HighScoreTable(highScores);
    this.initials = new Initials(this.stage, this.table);
    this.cashier = new Cashier(this.stage, prices[switches.coinage]);
    this.referee = new Referee(this.stage, this.initials, switches.ships);
    board.scheduler.everyFrame({
      name: "game loop",
      at: 0,
      serve: (): number => {
        this.runFrame();
        return boardClock.cyclesPerFrame;
      },
    });
  }

  get credits(): number {
    return this.cashier.credits;
  }

  get playing(): boolean {
    return this.stage.players.inGame || this.initials.wanted;
  }

  private get mode(): AsteroidsObservation["mode"] {
    if (this.stage.players.inGame) return Mode.game;
    if (this.initials.wanted) return Mode.initials;
    return this.table.best > 0 && this.stage.clock.blink(attractFrames) ? Mode.table : Mode.attract;
  }

  highScores(): HighScore[] {
    return this.table.entries();
  }

  outlines(): Outline[] {
    const { mode } = this;
    return mode === Mode.game || mode === Mode.attract ? this.referee.field.collisions.outlines() : [];
  }

  observe(frame: number): AsteroidsObservation {
    const { players, random, ship } = this.stage;
    const { field, current } = this.referee;
    const seen: AsteroidsObservation = {
      frame,
      mode: this.mode,
      players: players.inGame ? players.count : 0,
      player: current + 1,
      credits: this.credits,
      scores: [players.scores[0], players.scores[1]],
      lives: [players.lives[0], players.lives[1]],
      wave: field.waveMaker.dealt,
      random: random.state,
      ship: seeShip(ship),
      wreck: seeWreck(ship),
      saucer: seeSaucer(field),
      shots: field.missiles.slots.map(seeMissile),
      saucerShots: field.saucerMissiles.slots.map(seeMissile),
      rocks: field.rocks.slots.map(seeRock),
      highScores: this.table.rows(),
      sounds: hear(this.board.sound),
    };
    if (ship.entrance.scale !== undefined) seen.dropScale = ship.entrance.scale;
    return seen;
  }

  private runFrame(): void {
    const { stage, referee, initials } = this;
    const { players, picture } = stage;
    stage.clock.advance();
    this.cashier.takeCoins();
    if (!players.inGame && this.startGame()) return;

    picture.newPage();
    if (players.inGame) referee.keepTurn();
    else this.invitePlayers();

    const { mode } = this;
    if (mode === Mode.initials) initials.run();
    else if (mode === Mode.table) this.table.draw(picture);
    else referee.field.run(referee.banner > 0);

    drawScoreboard(stage, this.table.best, stage.ship.state === "waiting" && referee.field.shipMaker.shipIsDue);
    if (players.inGame) stage.voices.advance(stage, referee.field);
    else referee.current = initials.player;
    stage.random.draw();
    referee.field.waveMaker.check();
  }

  /** The frame in which a game starts does nothing else, and shows an old picture. */
  private startGame(): boolean {
    const players = this.cashier.sellGame();
    if (players === 0) return false;
    this.referee.startGame(players);
    this.table.startGame();
    this.stage.picture.turnPage();
    return true;
  }

  private invitePlayers(): void {
    const { rules, picture } = this.stage;
    this.cashier.advertise(this.initials);
    if (rules.gameOverInAttract && this.mode === Mode.attract) gameOver.draw(picture);
  }
}
