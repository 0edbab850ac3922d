import { clamp } from "../parts/clamp.ts";
import { Timer } from "../parts/timer.ts";
import type { Field } from "./field.ts";
import type { Stage } from "./stage.ts";
import { columns, inCell, pickCell, rows } from "./world.ts";

const jumpFrames = 48;
/** The cells in which a jump can end. */
const edge = 3;
const lastColumn = columns - 1 - edge;
const lastRow = rows - 1 - edge;

export class Hyperspace {
  readonly timer = new Timer(jumpFrames, () => this.comeOut());
  private fatal = false;

  constructor(
    private readonly stage: Stage,
    private readonly field: Field,
  ) {}

  jump(): void {
    const { ship, random } = this.stage;
    ship.vanish("hyperspace");
    ship.x = inCell(clamp(pickCell(random.draw()), edge, lastColumn), ship.x);
    const choice = pickCell(random.lastOf(5));
    // A choice beyond the last row is a gamble, which more rocks make safer.
    const risky = choice >= rows;
    const row = risky ? 2 * (choice - rows) + 4 : choice;
    this.fatal = risky && row >= this.field.rocks.count;
    ship.y = inCell(clamp(row, edge, lastRow), ship.y);
  }

  private comeOut(): void {
    if (this.fatal) {
      this.field.destroyShip();
      this.stage.voices.failJump();
    } else {
      this.stage.ship.state = "flying";
    }
  }
}
