import { soundLines } from "../hardware/sound-latch.ts";

/** The lines to the sound circuits. All are 0 between games. */
export const Sound = soundLines({
  /** The note, 1 or 2, or 0. */
  heartbeat: 2,
  thrust: 1,
  shipShot: 1,
  saucerShot: 1,
  /** The flying saucer's size: 1 small, 2 large, or 0. */
  saucer: 2,
  /** 0 to 15. */
  explosionVolume: 4,
  /** The noise is sampled at 12,000 Hz over this: 3, 5 or 12, and 0 at volume 0. */
  explosionDivider: 4,
  extraLife: 1,
});
