import type { Beam } from "./beam.ts";
import { Bomb } from "./bomb.ts";
import type { Cannon } from "./cannon.ts";
import type { Canvas } from "./canvas.ts";
import { cost } from "./costs/events.ts";
import type { Explosion } from "./explosion.ts";
import type { Fleet } from "./fleet.ts";
import { rows, spacing } from "./formation.ts";
import type { Players } from "./player.ts";
import type { Status } from "./status.ts";

export const bombSpeed = { show: 1, usual: 4, hurried: 5 } as const;
export const attractReload = 8;

/** The rolling bomb counts these down, and each bomb moves on one of them: once in three frames. */
export const Turn = { rolling: 0, plunger: 1, squiggly: 2 } as const;

/** From an invader's corner to its bomb's. */
const bombBay = { x: 7, y: 10 };

/** How a bomber picks its column. `aim` sets `column` and returns its cost. */
export interface Aim {
  readonly column: number;
  aim(): number;
}

/** The three bombs, and the rules for dropping one. */
export class Barrage {
  readonly rolling: Bomb;
  readonly plunger: Bomb;
  readonly squiggly: Bomb;
  speed: number = bombSpeed.usual;
  /** A bomb is dropped only when the others have fallen more steps than this. */
  reload = attractReload;
  countdown = 0;
  turn = 0;

  constructor(
    canvas: Canvas,
    explosion: Explosion,
    private readonly cannon: Cannon,
    private readonly fleet: Fleet,
    private readonly players: Players,
    private readonly status: Status,
  ) {
    const { sprites } = canvas;
    this.rolling = new Bomb(sprites["shot-rolling"], canvas, cannon, explosion);
    this.plunger = new Bomb(sprites["shot-plunger"], canvas, cannon, explosion);
    this.squiggly = new Bomb(sprites["shot-squiggly"], canvas, cannon, explosion);
  }

  reset(): void {
    this.rolling.renew();
    this.plunger.renew();
    this.squiggly.renew();
    this.speed = bombSpeed.usual;
    this.countdown = Turn.squiggly;
    this.turn = Turn.plunger;
  }

  /** Moves the bomb or, if it is inactive and the other two are far enough ahead, drops it. */
  serve(bomb: Bomb, beam: Beam, aim: Aim, first: Bomb, second: Bomb): number {
    if (bomb.active) return bomb.move(beam, this.speed);
    if (this.status.show === "bomb") {
      bomb.dropFrom(bomb.x, bomb.y);
      return cost.bomb.staged;
    }
    if (!this.cannon.bombsAllowed) return cost.bomb.notAllowed;
    let cycles: number = cost.bomb.attempt;
    for (let i = 0; i < 2; i++) {
      const other = i === 0 ? first : second;
      if (other.active && other.steps <= this.reload) return cycles + cost.bomb.tooSoon;
      cycles += (other.active ? cost.bomb.otherIsFar : 0) + cost.bomb.pastOther[i];
    }
    cycles += aim.aim();
    return cycles + this.drop(bomb, aim.column);
  }

  private drop(bomb: Bomb, column: number): number {
    const row = this.players.up.formation.lowestRow(column);
    if (row === rows) return cost.bomb.emptyColumn;
    bomb.dropFrom(this.fleet.x + spacing * column + bombBay.x, this.fleet.y - spacing * row + bombBay.y);
    return cost.bomb.dropped + cost.bomb.perRow * row + cost.bomb.perColumn * column;
  }
}
