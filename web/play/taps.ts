import { Control } from "../../src/hardware/controls.ts";
import type { Machine } from "../../src/machine/machine.ts";
import type { Foresight, Press } from "./foresight.ts";

/** No game looks at a control less often than every this many frames. */
const longestTap = 8;
/** Taps that can queue up behind one another. */
const mostWaiting = 3;
/** These are debounced, or take effect on every other frame, so each press and each gap must last two. */
const slow = Control.coin | Control.hyperspace | Control.thrust;

/** One control, as the game sees it. */
class Tap {
  press: Press | undefined;
  private waiting = 0;
  /** Frames that the press must still last, once the player has let go. */
  private owed: number | undefined;
  /** Frames that it must still stay open. */
  private resting = 0;
  private readonly shortest: number;

  constructor(readonly control: number) {
    this.shortest = control & slow ? 2 : 1;
  }

  pressed(): void {
    this.waiting = Math.min(this.waiting + 1, mostWaiting);
  }

  isDown(held: boolean, machine: Machine, foresight: Foresight): boolean {
    if (this.press) {
      if (held && this.waiting === 0) return true;
      this.owed ??= Math.max(this.shortest - this.press.frames.length, foresight.framesToAct(this.press, longestTap));
      if (this.owed-- > 0) return true;
      this.press = this.owed = undefined;
      this.resting = this.shortest;
    }
    if (this.resting > 0) this.resting--;
    else if (held || this.waiting > 0) {
      this.waiting = Math.max(0, this.waiting - 1);
      this.press = { control: this.control, before: machine.snapshot(), frames: [] };
    }
    return this.press !== undefined;
  }
}

/** Turns the player's presses into each frame's controls. However short a tap, it lasts until the game acts on it. */
export class Taps {
  private readonly taps = Object.values(Control).map((control) => new Tap(control));

  constructor(
    private readonly machine: Machine,
    private readonly foresight: Foresight,
  ) {}

  pressed(control: number): void {
    this.taps.find((tap) => tap.control === control)?.pressed();
  }

  /** The controls for the machine's next frame, given those that the player holds now. */
  next(held: number): number {
    let controls = 0;
    for (const tap of this.taps) {
      if (tap.isDown((held & tap.control) !== 0, this.machine, this.foresight)) controls |= tap.control;
    }
    for (const { press } of this.taps) if (press && press.frames.length < longestTap) press.frames.push(controls);
    return controls;
  }
}
