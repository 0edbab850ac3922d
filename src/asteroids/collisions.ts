import type { Outline } from "../parts/game.ts";
import type { Field } from "./field.ts";
import type { Missiles } from "./missiles.ts";
import { octagon, touches } from "./octagon.ts";
import { shipReach } from "./ship.ts";
import type { Stage } from "./stage.ts";
import { Bang } from "./voices.ts";
import type { Body } from "./world.ts";

/** What the ship adds to the reach of a rock. A missile adds nothing. */
const shipAdds = 28;

/** Who hits what. Each hitter stops at its first target, and a hit takes effect at once. */
export class Collisions {
  constructor(
    private readonly stage: Stage,
    private readonly field: Field,
  ) {}

  collide(): void {
    const { ship } = this.stage;
    const { missiles, saucerMissiles, saucer } = this.field;
    this.landMissiles(missiles, true);
    this.landMissiles(saucerMissiles, false);
    if (saucer.flying) this.ramWithSaucer();
    if (ship.flying && this.hitRock(ship, shipAdds, true)) this.field.destroyShip();
  }

  outlines(): Outline[] {
    const { ship } = this.stage;
    const { rocks, saucer } = this.field;
    const targets = [saucer, ...rocks.slots].filter((target) => target.flying);
    const outlines = targets.map((target) => octagon(target, target.kind.reach));
    return ship.flying ? [octagon(ship, shipReach), ...outlines] : outlines;
  }

  private landMissiles({ slots }: Missiles, players: boolean): void {
    for (let i = 0; i < slots.length; i++) {
      const missile = slots[i];
      if (!missile.flying) continue;
      const hit =
        (players && this.shootSaucer(missile)) || this.shootShip(missile) || this.hitRock(missile, 0, players);
      if (hit) missile.remove();
    }
  }

  private shootSaucer(missile: Body): boolean {
    const { saucer } = this.field;
    if (!(saucer.flying && touches(saucer.x - missile.x, saucer.y - missile.y, saucer.kind.reach))) return false;
    this.claimSaucer();
    return true;
  }

  private shootShip(missile: Body): boolean {
    if (!this.touchesShip(missile, 0)) return false;
    this.field.destroyShip();
    this.stage.voices.bang(Bang.middle);
    return true;
  }

  private ramWithSaucer(): void {
    const { saucer } = this.field;
    if (this.touchesShip(saucer, saucer.kind.adds)) {
      this.claimSaucer();
      this.field.destroyShip();
    } else if (this.hitRock(saucer, saucer.kind.adds, false)) {
      saucer.explode();
    }
  }

  private claimSaucer(): void {
    const { saucer } = this.field;
    this.stage.players.award(saucer.kind.points);
    this.stage.voices.bang(saucer.kind.bang);
    saucer.explode();
  }

  private touchesShip(hitter: Body, adds: number): boolean {
    const { ship } = this.stage;
    return ship.flying && touches(ship.x - hitter.x, ship.y - hitter.y, shipReach + adds);
  }

  private hitRock(hitter: Body, adds: number, scores: boolean): boolean {
    const { rocks, saucerMaker } = this.field;
    const rock = rocks.touchedBy(hitter, adds);
    if (!rock) return false;
    if (scores) this.stage.players.award(rock.kind.points);
    this.stage.voices.bang(rock.kind.bang);
    saucerMaker.rockHit?.();
    rocks.split(rock);
    return true;
  }
}
