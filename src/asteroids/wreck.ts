import type { DisplayList } from "../hardware/display-list.ts";
import { laterShape, pose } from "../hardware/pose.ts";
import { Brightness } from "./brightness.ts";
import { shapeNumber } from "./catalogue.ts";
import type { FrameClock } from "./frame-clock.ts";
import { type Body, beamX, beamY } from "./world.ts";

const fullFuse = 96;
const firstPiece = pose(shapeNumber("debris-0"), 1, Brightness.ship);

/** x and y of each of the six pieces, in 256ths of a screen unit a frame. */
const drifts = [-40, 30, 50, -20, 0, -60, 60, 20, 10, 70, -40, -40];

/** The pieces of a destroyed ship, which drift apart and go out one by one. */
export class Wreck {
  fuse = 0;
  /** Laid out as the drifts are. The fractions are left over from the last wreck. */
  private readonly offsets = new Int16Array(drifts.length);

  ignite(): void {
    this.fuse = fullFuse;
  }

  /** One frame. True if that was the end of it. */
  burn(ship: Body, clock: FrameClock, picture: DisplayList): boolean {
    if (!clock.every(2) && --this.fuse === 0) return true;
    const { offsets } = this;
    // The pieces start a little way out along their drifts. One goes out at every 16 of the fuse.
    if (this.fuse >= fullFuse - 1) {
      for (let i = 0; i < drifts.length; i++) offsets[i] = ((drifts[i] >> 4) << 8) | (offsets[i] & 255);
    }
    for (let piece = (this.fuse - 1) >> 4; piece >= 0; piece--) {
      picture.add(
        laterShape(firstPiece, piece),
        beamX(ship.x) + this.drift(2 * piece),
        beamY(ship.y) + this.drift(2 * piece + 1),
      );
    }
    return false;
  }

  private drift(axis: number): number {
    this.offsets[axis] += drifts[axis];
    return this.offsets[axis] >> 8;
  }
}
