import { framesPerSecond } from "../../src/machine/games.ts";
import type { Speaker } from "../audio/speaker.ts";
import type { Buttons } from "../input/buttons.ts";
import type { Arcade } from "./arcade.ts";
import { Pacer } from "./pacer.ts";

/** Rewinding starts at twice the speed of play, and gathers pace so that even power-on is never far. */
const rewinding = { firstStride: 2, doublesEvery: 90, longestStride: 512 };

/** Moves time on, or back, at each refresh of the display. */
export class FrameLoop {
  /** 1, or less for slow motion. */
  speed = 1;
  private readonly pacer = new Pacer();
  private rewoundFor = 0;

  constructor(
    private readonly arcade: Arcade,
    private readonly buttons: Pick<Buttons, "controls" | "isHeld">,
    private readonly speaker: Pick<Speaker, "play" | "hush">,
  ) {}

  /** `halted` holds the machine still. Answers whether it is running forwards. */
  refresh(now: number, halted: boolean): boolean {
    const { arcade, buttons, speaker } = this;
    const { session, game } = arcade;
    const due = this.pacer.framesDue(now, framesPerSecond(game) * this.speed);
    const backwards = !halted && buttons.isHeld("rewind");
    if (backwards) this.rewind(due);
    else this.rewoundFor = 0;
    if (backwards || halted || session.paused) {
      speaker.hush();
      return false;
    }
    for (let frame = 0; frame < due; frame++) {
      arcade.run(buttons.controls);
      speaker.play(game, session.machine.sound);
    }
    return true;
  }

  private rewind(frames: number): void {
    const { session } = this.arcade;
    const { firstStride, doublesEvery, longestStride } = rewinding;
    const stride = Math.min(firstStride * 2 ** (this.rewoundFor / doublesEvery), longestStride);
    session.seek(session.machine.frames - frames * Math.round(stride));
    this.rewoundFor += frames;
  }
}
