/** What attract mode has the beam events doing. */
export type Show = "none" | "walk" | "bomb" | "demo";

/** What the machine as a whole is busy with. The foreground sets it and the beam events follow. */
export class Status {
  /** Off until the power-on panel is drawn. */
  eventsOn = false;
  gameOn = false;
  /** Off on the start screen and in a game's interludes, when nothing moves. */
  running = true;
  show: Show = "none";
  /** Every second round of attract mode has the jokes. */
  animated = false;
  /** Counts frames down, modulo 256, for whichever sequence is waiting. */
  timer = 0;
}
