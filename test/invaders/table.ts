import { Control, createMachine } from "../../src/index.ts";

export const Mode = { attract: 0, demo: 1, startScreen: 2, interlude: 3, play: 4 };

export const living = ({ invaders }) =>
  invaders
    .map((row) => row.toString(2))
    .join("")
    .replaceAll("0", "").length;

/** Someone standing at an Invaders machine. */
export class Table {
  constructor(options = {}) {
    this.machine = createMachine("invaders", options);
    this.now = this.machine.observe();
  }

  step(controls = 0) {
    this.before = this.now;
    this.machine.step(controls);
    this.now = this.machine.observe();
    return this.now;
  }

  /** `controls` is what is held, or a function that decides it on each frame. */
  run(frames, controls = 0) {
    return Array.from({ length: frames }, () => this.step(typeof controls === "function" ? controls(this) : controls));
  }

  /** Gives every frame up to the first on which the test holds. */
  until(test, controls = 0) {
    const seen = [];
    while (seen.length < 60_000) {
      seen.push(...this.run(1, controls));
      if (test(this.now, this.before)) return seen;
    }
    throw new Error(`it never came about that ${test}`);
  }

  insertCoins(count) {
    if (this.machine.frames === 0) this.run(20);
    for (let coin = 0; coin < count; coin++) {
      this.run(2, Control.coin);
      this.run(2);
    }
    return this;
  }

  /** Pays, starts, and waits for the cannon. */
  start(players = 1) {
    this.insertCoins(players);
    this.until(({ mode }) => mode === Mode.interlude, players === 1 ? Control.start1 : Control.start2);
    this.until(({ cannon }) => cannon);
    return this;
  }

  driveTo(x) {
    this.until(
      ({ cannon }) => cannon?.[0] === x,
      ({ now }) => (now.cannon?.[0] > x ? Control.left : Control.right),
    );
  }

  /** Plays until the test holds, always taking the move whose future is worth most. */
  playUntil(test, moves) {
    let move = 0;
    return this.until(test, ({ machine }) => {
      if (machine.frames % 6 === 0) {
        const worths = moves.map((move) => worthOfFuture(machine, move));
        move = moves[worths.indexOf(Math.max(...worths))];
      }
      return machine.frames % 6 < 3 ? move : move & ~Control.fire;
    });
  }
}

export const dodging = [0, Control.left, Control.right];
export const fighting = [...dodging, ...dodging.map((move) => move | Control.fire)];

export const tapFire = ({ machine }) => (machine.frames & 2 ? Control.fire : 0);

/** Staying alive comes first, then points, then being under the lowest invader. */
function worthOfFuture(machine, move) {
  const saved = machine.snapshot();
  for (let frame = 0; frame < 54; frame++) machine.step(frame < 3 ? move : frame < 12 ? move & ~Control.fire : 0);
  const { cannon, scores, fleet, invaders } = machine.observe();
  machine.restore(saved);
  if (!cannon || !fleet) return 100 * scores[0];
  const row = invaders.find(Boolean);
  return 100 * scores[0] - 1e6 * cannon[1] - Math.abs(fleet[0] + 16 * Math.log2(row & -row) - cannon[0]);
}
