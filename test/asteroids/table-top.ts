import { asteroids } from "../../src/asteroids/cabinet.ts";
import { Asteroids } from "../../src/asteroids/game.ts";
import { Board } from "../../src/hardware/board.ts";
import { Control } from "../../src/hardware/controls.ts";
import { readRomImage } from "../../src/machine/rom-image.ts";

const rom = readRomImage(asteroids.builtInRoms).contents;
const patience = 20_000;

/** The game with its back open, so that a story can put things where it needs them. */
export class TableTop {
  board = new Board(asteroids.clock);
  /** While true, no wave is dealt, and space is empty but for the rocks that a test places. */
  calm = false;

  constructor(rules, { highScores = [], ...switches } = {}) {
    this.game = new Asteroids(this.board, {
      switches: { rules, ships: 3, coinage: "free play", ...switches },
      rom,
      highScores,
    });
    this.ship = this.game.stage.ship;
    this.players = this.game.stage.players;
  }

  get field() {
    return this.game.referee.field;
  }

  get seen() {
    return this.game.observe(this.board.scheduler.frame - 1);
  }

  get rocks() {
    return this.seen.rocks.filter(Boolean);
  }

  /** The shapes in this frame's picture whose names start so. */
  drawn(name) {
    return this.game.monitor.shapes.filter((shape) => shape.name.startsWith(name));
  }

  run(frames = 1, controls = 0) {
    this.board.controls.held = controls;
    for (let i = 0; i < frames; i++) {
      if (this.calm) this.field.waveMaker.pause(2);
      this.board.scheduler.runFrame();
    }
    return this.seen;
  }

  /** How many frames it takes until the test holds. */
  until(test, controls = 0) {
    for (let frames = 1; frames <= patience; frames++) if (test(this.run(1, controls))) return frames;
    throw new Error(`it never came to pass that ${test}`);
  }

  becalm() {
    this.calm = true;
    this.field.rocks.clear();
    return this;
  }

  /** Starts a game and stops on the frame in which its first ship emerges, in empty space. */
  start(button = Control.start1) {
    this.run(1, button);
    this.becalm().until(({ ship }) => ship);
    return this;
  }

  /** A rock that stands still, unless it is given a velocity. */
  placeRock(x, y, size = 3, more = {}) {
    const { rocks } = this.field;
    const rock = rocks.slots.find(({ present }) => !present);
    rocks.deal(1);
    return Object.assign(rock, { x, y, size, vx: 0, vy: 0, ...more });
  }

  /** Puts a missile of the player's on top of something, and runs the frame in which it hits. */
  shoot({ x, y }) {
    const missile = this.field.missiles.slots.find(({ flying }) => !flying);
    this.field.missiles.fire(this.ship, 0);
    Object.assign(missile, { x, y, vx: 0, vy: 0 });
    return this.run();
  }

  /** Nothing hits anything from now on, on this field. */
  disarm() {
    Object.assign(this.field.collisions, { hitRock: () => false, touchesShip: () => false });
    return this;
  }

  /** Loses every ship at once, and stops on the frame in which the game ends. */
  endGame(...scores) {
    this.players.scores.splice(0, scores.length, ...scores);
    this.players.lives.fill(0)[this.players.up] = 1;
    this.field.destroyShip();
    this.until(({ mode }) => mode !== 1);
    return this;
  }
}
