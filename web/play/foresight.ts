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
  /** Made when first needed, so that they do not hold up the first picture. */
  private spares: readonly [trial: Machine, untouched: Machine] | undefined;

  constructor(
    private readonly machine: Machine,
    private readonly roms?: Uint8Array,
  ) {}

  /** How many more frames a press must last to make any difference. 0 if it has made one, or makes none by `longest`. */
  framesToAct({ control, before, frames }: Press, longest: number): number {
    if (frames.length >= longest) return 0;
    this.spares ??= [this.spare(), this.spare()];
    const [trial, untouched] = this.spares;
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

  private spare(): Machine {
    const { game, switches } = this.machine;
    return createMachine(game, { switches, roms: this.roms } as MachineOptions);
  }
}
