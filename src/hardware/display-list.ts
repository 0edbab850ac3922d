import type { Pose } from "./pose.ts";

/** Entries in one picture. Any more are dropped. */
export const displayListCapacity = 192;

/**
 * What the beam is to draw: poses and their places, in beam coordinates. Noting them is all that a frame pays for.
 * There are two pages, which frames use in turn.
 */
export class DisplayList {
  /** Changes whenever the picture does. */
  turns = 0;
  private readonly poses = new Int32Array(2 * displayListCapacity);
  private readonly places = new Int16Array(4 * displayListCapacity);
  private start = 0;
  private end = 0;
  private otherEnd = displayListCapacity;

  /** Turns to the other page as it stands, which holds the picture of two frames ago. */
  turnPage(): void {
    const { end } = this;
    this.end = this.otherEnd;
    this.otherEnd = end;
    this.start = displayListCapacity - this.start;
    this.turns++;
  }

  newPage(): void {
    this.turnPage();
    this.end = this.start;
  }

  add(pose: Pose, x: number, y: number): void {
    const { end } = this;
    if (end - this.start === displayListCapacity) return;
    this.poses[end] = pose;
    this.places[2 * end] = x;
    this.places[2 * end + 1] = y;
    this.end = end + 1;
  }

  get length(): number {
    return this.end - this.start;
  }

  pose(entry: number): Pose {
    return this.poses[this.start + entry];
  }

  x(entry: number): number {
    return this.places[2 * (this.start + entry)];
  }

  y(entry: number): number {
    return this.places[2 * (this.start + entry) + 1];
  }
}
