import { Timer } from "../parts/timer.ts";
import type { Field } from "./field.ts";
import { seconds } from "./frame-clock.ts";
import type { SaucerMaker, SaucerPilot } from "./rules.ts";
import { SaucerSize } from "./saucer.ts";
import type { Stage } from "./stage.ts";
import { worldHeight } from "./world.ts";

const smallFromScore = 3000;
const largeAimsOneIn = 4;

/** Sends a saucer when there has been none for seven seconds, from each side in turn. */
export class HouseSaucerMaker implements SaucerMaker {
  private readonly timer = new Timer(seconds(7), () => this.send());
  private fromLeft = true;

  constructor(
    private readonly stage: Stage,
    private readonly field: Field,
  ) {}

  act(): void {
    const { players, ship } = this.stage;
    if (!(players.inGame && ship.state === "waiting")) this.timer.tick();
  }

  startGame(): void {
    this.timer.reset();
    this.fromLeft = true;
  }

  shipDestroyed(): void {
    const { saucer } = this.field;
    if (saucer.flying) saucer.leave();
  }

  private send(): void {
    const { players, random } = this.stage;
    const size = players.score < smallFromScore ? SaucerSize.large : SaucerSize.small;
    this.field.sendSaucer(size, this.fromLeft, (random.fresh() * worldHeight) >> 8);
    this.fromLeft = !this.fromLeft;
  }
}

/** Zigzags and fires to a steady beat. Even the large saucer aims now and then. */
export class HouseSaucerPilot implements SaucerPilot {
  private readonly helm = new Timer(seconds(1.5), () => this.field.saucer.zigzag(this.stage.random.fresh()));
  private readonly gun = new Timer(seconds(0.5), () => this.fire());

  constructor(
    private readonly stage: Stage,
    private readonly field: Field,
  ) {}

  board(): void {
    this.helm.reset();
    this.gun.reset();
  }

  act(): void {
    this.helm.tick();
    this.gun.tick();
  }

  private fire(): void {
    const { saucer, saucerMissiles } = this.field;
    const { ship, players, random } = this.stage;
    const aims = ship.flying && (saucer.size === SaucerSize.small || random.fresh() % largeAimsOneIn === 0);
    const byte = random.fresh();
    saucerMissiles.fire(saucer, aims ? saucer.aimAt(ship, players.score, byte) : byte);
  }
}
