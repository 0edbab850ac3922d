import { soundLines } from "../hardware/sound-latch.ts";

/** The lines to the sound board. Nothing is heard while the amplifier is off. */
export const Sound = soundLines({
  saucer: 1,
  shot: 1,
  cannonHit: 1,
  invaderHit: 1,
  bonus: 1,
  saucerHit: 1,
  amplifier: 1,
  /** The march note, 1 to 4, or 0. */
  note: 3,
});
