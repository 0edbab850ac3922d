import type { DisplayList } from "../hardware/display-list.ts";
import { type Pose, pose } from "../hardware/pose.ts";
import { direction } from "./angles.ts";
import { Brightness } from "./brightness.ts";
import { shapeNumber } from "./catalogue.ts";
import { spread } from "./random.ts";
import { Target } from "./target.ts";
import { Bang } from "./voices.ts";
import { type Body, beamX, beamY, worldWidth } from "./world.ts";

export const SaucerSize = Object.freeze({ small: 1, large: 2 });

const drawnAt = (scale: number): Pose => pose(shapeNumber("saucer"), scale, Brightness.saucer);

/** Sizes 1 and 2. `adds` is what it adds to the reach of whatever it runs into. */
const kinds = [
  { reach: 42, adds: 19, points: 1000, bang: Bang.middle, pose: drawnAt(1 / 4) },
  { reach: 72, adds: 37, points: 200, bang: Bang.low, pose: drawnAt(1 / 2) },
];

const speed = 16;
const courses = [-speed, 0, 0, speed];
const sharpshooterScore = 35_000;
/** In angle units, to either side. */
const aimError = { usual: 16, sharp: 8 };

/** The gap on one axis in 64s of units, allowing for the saucer's own speed. It is a signed byte, so the longest gaps turn round. */
function lead(offset: number, velocity: number): number {
  return (((offset >> 6) - velocity / 2) << 24) >> 24;
}

export class Saucer extends Target {
  constructor(
    private readonly picture: DisplayList,
    private readonly gone: () => void,
  ) {
    super();
  }

  get kind(): (typeof kinds)[number] {
    return kinds[this.size - 1];
  }

  enter(size: number, fromLeft: boolean, y: number): void {
    this.size = size;
    this.x = fromLeft ? 0 : worldWidth - 1;
    this.y = y;
    this.vx = fromLeft ? speed : -speed;
    this.vy = 0;
  }

  leave(): void {
    this.remove();
    this.gone();
  }

  /** Straight on for half of all bytes, up for a quarter and down for a quarter. */
  zigzag(byte: number): void {
    this.vy = courses[byte % courses.length];
  }

  /** The angle to the ship, with an error from a random byte. The error halves against a good player. */
  aimAt(ship: Body, score: number, byte: number): number {
    const error = score < sharpshooterScore ? spread(byte, aimError.usual) : spread(byte, aimError.sharp) + 1;
    return direction(lead(ship.x - this.x, this.vx), lead(ship.y - this.y, this.vy)) + error;
  }

  move(): void {
    if (this.flying) this.fly();
    else if (this.present && this.burn(this.picture)) this.gone();
  }

  private fly(): void {
    const x = this.x + this.vx;
    if (x < 0 || x >= worldWidth) {
      this.leave();
    } else {
      this.drift();
      this.picture.add(this.kind.pose, beamX(this.x), beamY(this.y));
    }
  }
}
