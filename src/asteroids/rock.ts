import type { DisplayList } from "../hardware/display-list.ts";
import { laterShape, type Pose, pose } from "../hardware/pose.ts";
import { clamp } from "../parts/clamp.ts";
import { Brightness } from "./brightness.ts";
import { shapeNumber } from "./catalogue.ts";
import { type Random, spread } from "./random.ts";
import { Target } from "./target.ts";
import { Bang } from "./voices.ts";
import { beamX, beamY, foldRow, inCell, pickCell } from "./world.ts";

const drawnAt = (scale: number): Pose => pose(shapeNumber("rock-0"), scale, Brightness.rock);

/** Sizes 1, 2 and 3. */
const kinds = [
  { reach: 42, points: 100, bang: Bang.high, pose: drawnAt(1 / 4) },
  { reach: 72, points: 50, bang: Bang.middle, pose: drawnAt(1 / 2) },
  { reach: 132, points: 20, bang: Bang.low, pose: drawnAt(1) },
];

const large = 3;
const outlines = 4;
const slowest = 6;
const fastest = 31;
const kick = 16;

function speedFrom(base: number, byte: number): number {
  const speed = base + spread(byte, kick);
  return speed < 0 ? clamp(speed, -fastest, -slowest) : clamp(speed, slowest, fastest);
}

export class Rock extends Target {
  /** Which of the four outlines it has. */
  shape = 0;

  get kind(): (typeof kinds)[number] {
    return kinds[this.size - 1];
  }

  /** Comes in on the left or the bottom edge. The fine part of its place is left over from the slot's last rock. */
  enter(random: Random): void {
    this.form(large, 0, 0, random);
    const byte = random.draw();
    const cell = pickCell(byte >> 1);
    const onLeft = byte % 2 === 1;
    this.x = onLeft ? 0 : inCell(cell, this.x);
    this.y = onLeft ? inCell(foldRow(cell), this.y) : 0;
  }

  /** The two fragments of a rock are nudged apart, each along its own axis. */
  breakFrom(parent: Rock, nudge: "x" | "y", random: Random): void {
    this.form(parent.size - 1, parent.vx, parent.vy, random);
    this.x = nudge === "x" ? parent.x ^ (2 * (this.vx & 31)) : parent.x;
    this.y = nudge === "y" ? parent.y ^ (2 * (this.vy & 31)) : parent.y;
  }

  fly(picture: DisplayList): void {
    this.drift();
    picture.add(laterShape(this.kind.pose, this.shape), beamX(this.x), beamY(this.y));
  }

  private form(size: number, vx: number, vy: number, random: Random): void {
    this.size = size;
    this.shape = (random.draw() >> 3) % outlines;
    this.vx = speedFrom(vx, random.draw());
    // Three draws are thrown away, so that the two speeds share fewer bits.
    this.vy = speedFrom(vy, random.lastOf(4));
  }
}
