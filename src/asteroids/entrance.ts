import { framesPerSecond } from "./frame-clock.ts";
import type { Ship } from "./ship.ts";

/** What happens to a ship as it emerges at the centre. In the arcade, nothing does. */
export interface Entrance {
  /** How many times its size the ship was drawn in this frame. */
  readonly scale?: number;
  begin?(ship: Ship): void;
  /** Moves on by a frame, and returns the scale. */
  shrink?(): number;
  cutShort?(): void;
}

const firstScale = 3;
const sizesPerSecond = 3;
const dropFrames = Math.ceil(((firstScale - 1) / sizesPerSecond) * framesPerSecond);

/** The ship comes back at rest and facing right, and seems to fall onto the field. */
export class DropIn implements Entrance {
  /** Frames since the first one in which it was drawn. */
  private age = dropFrames;

  get scale(): number {
    return this.age === dropFrames ? 1 : firstScale - (this.age * sizesPerSecond) / framesPerSecond;
  }

  begin(ship: Ship): void {
    ship.heading = 0;
    ship.setSpeed(0, 0);
    this.age = -1;
  }

  shrink(): number {
    if (this.age < dropFrames) this.age++;
    return this.scale;
  }

  cutShort(): void {
    this.age = dropFrames;
  }
}
