import { touches } from "./octagon.ts";
import { Rock } from "./rock.ts";
import type { Stage } from "./stage.ts";
import { type Body, cellOf } from "./world.ts";

const slotCount = 27;
/** Cells on each side of a waiting ship that must be free of rocks. */
const elbowRoom = 4;

function isNear(rock: number, ship: number): boolean {
  const cells = cellOf(rock) - cellOf(ship);
  return cells >= -elbowRoom && cells < elbowRoom;
}

/** The rocks of one field. */
export class Rocks {
  readonly slots = Array.from({ length: slotCount }, () => new Rock());
  /** Exploding rocks count. */
  count = 0;
  /** Every slot from this one on is empty. */
  private end = 0;

  constructor(
    private readonly stage: Stage,
    private readonly lastOneGone: () => void,
  ) {}

  clear(): void {
    for (const rock of this.slots) rock.remove();
    this.count = 0;
    this.end = 0;
  }

  deal(count: number): void {
    for (let i = 0; i < count; i++) this.takeSlot()?.enter(this.stage.random);
  }

  move(): void {
    const { slots } = this;
    const { picture } = this.stage;
    for (let i = 0; i < this.end; i++) {
      const rock = slots[i];
      if (rock.flying) rock.fly(picture);
      else if (rock.present && rock.burn(picture) && --this.count === 0) this.lastOneGone();
    }
    while (this.end > 0 && !slots[this.end - 1].present) this.end--;
  }

  /** The first rock that a hitter touches, given what it adds to the rock's reach. */
  touchedBy(hitter: Body, adds: number): Rock | undefined {
    const { slots, end } = this;
    const { x, y } = hitter;
    for (let i = 0; i < end; i++) {
      const rock = slots[i];
      if (rock.flying && touches(rock.x - x, rock.y - y, rock.kind.reach + adds)) return rock;
    }
    return undefined;
  }

  anyNear(ship: Body): boolean {
    for (let i = 0; i < this.end; i++) {
      const rock = this.slots[i];
      if (rock.present && isNear(rock.x, ship.x) && isNear(rock.y, ship.y)) return true;
    }
    return false;
  }

  /** The rock keeps its slot while it explodes. A fragment for which there is no slot is not made. */
  split(rock: Rock): void {
    if (rock.size > 1) {
      this.takeSlot()?.breakFrom(rock, "x", this.stage.random);
      this.takeSlot()?.breakFrom(rock, "y", this.stage.random);
    }
    rock.explode();
  }

  private takeSlot(): Rock | undefined {
    if (this.count === slotCount) return undefined;
    let free = 0;
    while (this.slots[free].present) free++;
    this.count++;
    this.end = Math.max(this.end, free + 1);
    return this.slots[free];
  }
}
