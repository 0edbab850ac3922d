import { Controls } from "./controls.ts";
import { Scheduler } from "./scheduler.ts";
import { SoundLatch } from "./sound-latch.ts";

export interface Clock {
  readonly cyclesPerSecond: number;
  readonly cyclesPerFrame: number;
}

/** What every game plugs into. The game brings its own monitor. */
export class Board {
  readonly controls = new Controls();
  readonly sound = new SoundLatch();
  readonly scheduler: Scheduler;

  constructor(clock: Clock) {
    this.scheduler = new Scheduler(clock.cyclesPerFrame);
  }
}
