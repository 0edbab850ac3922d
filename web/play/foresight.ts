import { createMachine, type Machine, type MachineOptions, type Snapshot } from "../../src/machine/machine.ts";

/** A control's press so far. */
export interface Press {
  readonly control: number;
  readonly before: Snapshot;
  /** All the controls of each frame since. */
  readonly frames: number[];
}

/** Tells what a press does without knowing the game, by trying it both ways on two spare machines. */
export class Foresight {
  private readonly trial: Machine;
  private readonly untouched: Machine;

  constructor(
    private readonly machine: Machine,
    roms?: Uint8Array,
  ) {
    const options = { switches: machine.switches, roms } as MachineOptions;
    this.trial = createMachine(machine.game, options);
    this.untouched = createMachine(machine.game, options);
  }

  /** How many more frames a press must last to make any difference. 0 if it has made one, or makes none by `longest`. */
  framesToAct({ control, before, frames }: Press, longest: number): number {
    if (frames.length >= longest) return 0;
    const { trial, untouched } = this;
    trial.restore(this.machine.snapshot());
    untouched.restore(before);
    for (const controls of frames) untouched.step(controls & ~control);
    const held = frames[frames.length - 1];
    for (let more = 0; frames.length + more <= longest; more++) {
      if (JSON.stringify(trial.observe()) !== JSON.stringify(untouched.observe())) return more;
      trial.step(held);
      untouched.step(held & ~control);
    }
    return 0;
  }
}
