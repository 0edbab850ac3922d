import type { DisplayList } from "../hardware/display-list.ts";
import { type Pose, pose } from "../hardware/pose.ts";
import { Brightness } from "./brightness.ts";
import { shapeNumber } from "./catalogue.ts";
import { Body, beamX, beamY } from "./world.ts";

const fullFuse = 96;
/** The fuse in the first four frames of an explosion. */
const sparkFuses = [89, 83, 77, 72];

/** After the sparks, four ever wider clouds take turns, and double in size at every 16 of the fuse. */
const poseByFuse = Array.from({ length: fullFuse }, (_, fuse): Pose => {
  if (sparkFuses.includes(fuse)) return pose(shapeNumber(`spark-${sparkFuses.indexOf(fuse)}`), 1, Brightness.explosion);
  return pose(
    shapeNumber(`explosion-${((fullFuse - fuse) >> 2) % 4}`),
    1 / 2 ** ((fuse - 1) >> 4),
    Brightness.explosion,
  );
});

/** A rock or a saucer: it flies, or explodes where it was hit, or is gone and only its place is left. */
export class Target extends Body {
  /** 0 unless it is flying. */
  size = 0;
  /** 0 unless it is exploding. */
  fuse = 0;

  get flying(): boolean {
    return this.size > 0;
  }

  get present(): boolean {
    return this.size > 0 || this.fuse > 0;
  }

  explode(): void {
    this.size = 0;
    this.fuse = fullFuse;
  }

  remove(): void {
    this.size = 0;
    this.fuse = 0;
  }

  /** One frame of the explosion. True if that was the end of it. */
  burn(picture: DisplayList): boolean {
    this.fuse -= (this.fuse >> 4) + 1;
    if (this.fuse > 0) picture.add(poseByFuse[this.fuse], beamX(this.x), beamY(this.y));
    return this.fuse === 0;
  }
}
