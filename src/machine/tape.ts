import { type ControlName, controlsNamed, namesOfControls } from "../hardware/controls.ts";

/** From this frame on, just these controls are held. */
export type Input = readonly [frame: number, held: readonly ControlName[]];

/** The controls of every frame of a run, kept as the frames on which they change. */
export class Tape {
  private readonly starts: number[] = [0];
  private readonly held: number[] = [0];
  /** The change that the last look-up found. Playback mostly wants that one or the next. */
  private cursor = 0;

  constructor(inputs: readonly Input[] = []) {
    for (const [frame, names] of inputs) this.record(frame, controlsNamed(names));
  }

  at(frame: number): number {
    const { starts } = this;
    while (this.cursor > 0 && starts[this.cursor] > frame) this.cursor--;
    while (this.cursor + 1 < starts.length && starts[this.cursor + 1] <= frame) this.cursor++;
    return this.held[this.cursor];
  }

  /** Holds these controls from this frame on, and forgets whatever came later. */
  record(frame: number, controls: number): void {
    const { starts, held } = this;
    while (starts.length > 1 && starts[starts.length - 1] >= frame) {
      starts.pop();
      held.pop();
    }
    this.cursor = starts.length - 1;
    if (held[this.cursor] === controls) return;
    starts.push(frame);
    held.push(controls);
  }

  /** The changes within the first `frames` frames, as a recording lists them. */
  inputs(frames: number): Input[] {
    const changes = this.starts.map((frame, i): Input => [frame, namesOfControls(this.held[i])]);
    return changes.filter(([frame], i) => i > 0 && frame < frames);
  }
}
