import { InputError } from "./input-error.ts";
import { createMachine, type Machine, type MachineOptions } from "./machine.ts";
import { checkRecording, type Recording } from "./recording.ts";
import { Tape } from "./tape.ts";

/** A machine at power-on, and the controls that a recording holds on each of its frames. */
export class Replay {
  readonly machine: Machine;
  readonly tape: Tape;

  /** `roms` is the bytes of a ROM image, or left out for the project's own art. */
  constructor(
    readonly recording: Recording,
    roms?: Uint8Array,
  ) {
    // One that was written in code has not been through `parseRecording`, and a misspelt control would never be pressed.
    const { game, switches, highScores } = checkRecording(recording);
    this.machine = createMachine(game, { switches, highScores, roms } as MachineOptions);
    if (recording.roms !== undefined && recording.roms !== this.machine.roms) {
      throw new InputError(
        `the recording was made with other ROMs (${recording.roms}) than the ones in use (${this.machine.roms})`,
      );
    }
    this.tape = new Tape(recording.inputs);
  }

  get finished(): boolean {
    return this.machine.frames >= this.recording.frames;
  }

  /** Runs the next frame. Past the recording's end, its last controls stay held. */
  step(): void {
    this.machine.step(this.tape.at(this.machine.frames));
  }

  /** Runs on until that many frames have been run in all. */
  runTo(frames = this.recording.frames): Machine {
    while (this.machine.frames < frames) this.step();
    return this.machine;
  }
}
