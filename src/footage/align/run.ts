import type { Snapshot } from "../../machine/machine.ts";
import type { Recording } from "../../machine/recording.ts";
import { Replay } from "../../machine/replay.ts";
import { readRomImage } from "../../machine/rom-image.ts";
import type { Guide, Spotter, Thing } from "../games/guide.ts";
import { type Ink, InkWell, type Stencil, sameInk } from "./ink.ts";

/** One of our pictures. Frames in a row that look the same share one. */
export interface Scene {
  readonly ink: Ink;
  readonly things: readonly Thing[];
}

interface Checkpoint {
  readonly machine: Snapshot;
  readonly spotter: unknown;
}

/** How many frames in a row can be looked at, back and forth, without running any again. */
const framesKept = 1024;
const framesBack = 32;
const firstCheckpointGap = 256;
const mostCheckpoints = 256;

/** Our side of a comparison: any frame of a recording, in any order. */
export class Run {
  private readonly replay: Replay;
  readonly spotter: Spotter;
  private checkpoints: Checkpoint[] = [];
  private checkpointGap = firstCheckpointGap;
  /** A ring that holds the scenes of the frames from `keptFrom` to the machine's last. */
  private readonly scenes = new Array<Scene>(framesKept);
  private readonly inks = new InkWell(framesKept + 1);
  private keptFrom = 0;

  constructor(
    readonly recording: Recording,
    roms: Uint8Array | undefined,
    guide: Guide,
    private readonly stencil: Stencil,
  ) {
    this.replay = new Replay(recording, roms);
    const { machine } = this.replay;
    this.spotter = guide.watch(machine, readRomImage(roms ?? machine.cabinet.builtInRoms).contents);
  }

  /** Its ink holds until `framesKept` other frames have been looked at. */
  scene(frame: number): Scene {
    const { machine } = this.replay;
    if (frame < Math.max(this.keptFrom, machine.frames - framesKept) || frame > machine.frames + framesKept) {
      // Whoever asks for a frame will want its neighbours too.
      this.seek(Math.max(frame - framesBack, 0));
    }
    while (machine.frames <= frame) {
      const previous = machine.frames > this.keptFrom ? this.scenes[(machine.frames - 1) % framesKept] : undefined;
      this.step();
      const ink = this.stencil.trace(machine.screen);
      this.scenes[(machine.frames - 1) % framesKept] =
        previous && sameInk(previous.ink, ink) ? previous : { ink: this.inks.copy(ink), things: this.spotter.things() };
    }
    return this.scenes[frame % framesKept];
  }

  /** Quicker than `scene`, for one look at each of many frames. It holds until the stencil is used again. */
  ink(frame: number): Ink {
    this.seek(frame + 1);
    return this.stencil.trace(this.replay.machine.screen);
  }

  /** Leaves the machine with that many frames run. */
  private seek(frames: number): void {
    const { machine } = this.replay;
    const nearest = this.checkpoints[Math.min(Math.floor(frames / this.checkpointGap), this.checkpoints.length - 1)];
    if (nearest && (frames < machine.frames || nearest.machine.frames > machine.frames)) {
      machine.restore(nearest.machine);
      this.spotter.restore(nearest.spotter);
    }
    while (machine.frames < frames) this.step();
    this.keptFrom = frames;
  }

  private step(): void {
    const { machine } = this.replay;
    if (machine.frames === this.checkpoints.length * this.checkpointGap) {
      this.checkpoints.push({ machine: machine.snapshot(), spotter: this.spotter.save() });
      if (this.checkpoints.length > mostCheckpoints) {
        this.checkpoints = this.checkpoints.filter((_, i) => i % 2 === 0);
        this.checkpointGap *= 2;
      }
    }
    this.replay.step();
  }
}
