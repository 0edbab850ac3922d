import { type Aim, type Barrage, bombSpeed, Turn } from "./barrage.ts";
import type { Beam } from "./beam.ts";
import { type Cannon, muzzle } from "./cannon.ts";
import { cost } from "./costs/events.ts";
import type { Fleet } from "./fleet.ts";
import { columns } from "./formation.ts";
import { Lookup } from "./lookup.ts";
import type { Saucer } from "./saucer.ts";

const plungerColumns = Object.freeze([0, 6, 0, 0, 0, 3, 10, 0, 5, 2, 0, 0, 10, 8, 1, 7]);
const squigglyColumns = Object.freeze([10, 0, 5, 2, 0, 0, 10, 8, 1, 7, 1, 10, 3, 6, 9]);

const fewestInvadersForSaucer = 8;

/** The bomb that shoots away the coin screen's spare C. */
const bombShow = { x: 123, y: 48, fuse: 7, eventsToWait: 16 };

/** Aims by going round a fixed list of columns. */
class ColumnList implements Aim {
  column = 0;
  position = 0;

  constructor(private readonly list: readonly number[]) {}

  aim(): number {
    this.column = this.list[this.position];
    this.position = (this.position + 1) % this.list.length;
    return cost.columnList.next + (this.position === 0 ? cost.columnList.wrapped : 0);
  }
}

/** Drops its bomb from the column over the cannon, and rests for a turn after each. It keeps time for the other two. */
export class RollingBomber implements Aim {
  column = 0;
  private resting = true;
  private readonly lookup = new Lookup();

  constructor(
    private readonly barrage: Barrage,
    private readonly fleet: Fleet,
    private readonly cannon: Cannon,
  ) {}

  reset(): void {
    this.resting = true;
  }

  move(beam: Beam): number {
    const { barrage } = this;
    if (barrage.countdown !== Turn.rolling) {
      barrage.countdown--;
      return cost.rolling.waiting;
    }
    barrage.countdown = Turn.squiggly;
    if (this.resting) {
      this.resting = false;
      return cost.rolling.rested;
    }
    const cycles = cost.rolling.served + barrage.serve(barrage.rolling, beam, this, barrage.plunger, barrage.squiggly);
    if (barrage.rolling.fuse > 0) return cycles;
    barrage.rolling.renew();
    this.resting = true;
    return cycles + cost.rolling.renewed;
  }

  aim(): number {
    const cycles = cost.rolling.aimed + this.lookup.column(this.fleet.x, this.cannon.x + muzzle);
    this.column = Math.min(this.lookup.index, columns - 1);
    return cycles + (this.lookup.index >= columns ? cost.rolling.pastLastColumn : 0);
  }
}

/** Follows its list, and retires when one invader is left. */
export class PlungerBomber {
  private retired = false;
  private readonly columns = new ColumnList(plungerColumns);

  constructor(
    private readonly barrage: Barrage,
    private readonly fleet: Fleet,
  ) {}

  reset(): void {
    this.retired = false;
    this.columns.position = 0;
  }

  move(beam: Beam): number {
    const { barrage } = this;
    if (this.retired) return cost.plunger.retired;
    if (barrage.turn !== Turn.plunger) return cost.plunger.waiting;
    const cycles =
      cost.plunger.served + barrage.serve(barrage.plunger, beam, this.columns, barrage.rolling, barrage.squiggly);
    if (barrage.plunger.fuse > 0) return cycles;
    barrage.plunger.renew();
    this.retired = this.fleet.census === 1;
    return cycles + cost.plunger.renewed + (this.retired ? cost.plunger.retiring : 0);
  }
}

/** Follows its list, and gives its turn to the saucer: the two are never out together. */
export class SquigglyBomber {
  private inShow = false;
  private eventsToWait = 0;
  private readonly columns = new ColumnList(squigglyColumns);

  constructor(
    private readonly barrage: Barrage,
    private readonly fleet: Fleet,
    private readonly saucer: Saucer,
  ) {}

  reset(): void {
    this.inShow = false;
    this.eventsToWait = 0;
    this.columns.position = 0;
  }

  stageShow(): void {
    const { barrage } = this;
    barrage.squiggly.renew();
    barrage.squiggly.x = bombShow.x;
    barrage.squiggly.y = bombShow.y;
    barrage.squiggly.fuse = bombShow.fuse;
    barrage.turn = Turn.squiggly;
    barrage.speed = bombSpeed.show;
    this.inShow = true;
    this.eventsToWait = bombShow.eventsToWait;
  }

  move(beam: Beam): number {
    const { barrage, saucer } = this;
    if (this.eventsToWait > 0) {
      this.eventsToWait--;
      return cost.squiggly.beforeShow;
    }
    if (this.inShow) return cost.squiggly.inShow + this.serveBomb(beam);
    if (barrage.turn !== Turn.squiggly) return cost.squiggly.waiting;
    if (!saucer.due) return cost.squiggly.served + this.serveBomb(beam);
    if (barrage.squiggly.active) return cost.squiggly.beforeSaucer + this.serveBomb(beam);
    if (saucer.onScreen || this.fleet.census >= fewestInvadersForSaucer)
      return cost.squiggly.saucer + saucer.serve(beam);
    return cost.squiggly.insteadOfSaucer + this.serveBomb(beam);
  }

  private serveBomb(beam: Beam): number {
    const { barrage } = this;
    const cycles = barrage.serve(barrage.squiggly, beam, this.columns, barrage.plunger, barrage.rolling);
    if (barrage.squiggly.fuse > 0) return cycles;
    barrage.squiggly.renew();
    this.inShow = false;
    return cycles + cost.squiggly.renewed;
  }
}
