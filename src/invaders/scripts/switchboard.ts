import type { SoundLine } from "../../hardware/sound-latch.ts";
import type { Steps } from "../../parts/script.ts";
import { note, pricedBy } from "../../parts/steps.ts";
import * as cost from "../costs/jobs.ts";
import type { SoundBoard } from "../sound-board.ts";

const { step } = pricedBy(cost.soundSwitch);

/** Switches a sound line from the foreground. It reads first and writes later, which undoes what an event does between. */
export class Switchboard {
  private noted = 0;

  constructor(private readonly sounds: SoundBoard) {}

  on({ mask }: SoundLine): Steps {
    return this.send(() => this.sounds.send(this.noted | mask));
  }

  off({ mask }: SoundLine): Steps {
    return this.send(() => this.sounds.send(this.noted & ~mask));
  }

  private send(set: () => void): Steps {
    return [note(() => (this.noted = this.sounds.lines)), step("set", set)];
  }
}
