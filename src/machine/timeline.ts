import { clamp } from "../parts/clamp.ts";
import type { Machine, Snapshot } from "./machine.ts";
import type { Recording } from "./recording.ts";
import { Replay } from "./replay.ts";

/** Frames between keyframes, until there are too many of them. A power of two. */
const firstSpacing = 1024;
const mostKeyframes = 512;

/** Running this many frames costs about as much as a snapshot. A power of two. */
const shortestStride = 16;

/** A run that can be played on, watched, and wound to any frame. */
export class Timeline {
  readonly machine: Machine;
  private readonly replay: Replay;
  private recorded: number;
  /** Snapshots at every multiple of `spacing` that has been reached. */
  private keyframes: Snapshot[];
  private spacing = firstSpacing;
  /** Snapshots that close in by halves on the last seek, so that a seek to just before it has little to run. */
  private trail: Snapshot[] = [];
  /** Where `prepare` left off. */
  private frontier: Snapshot | undefined;

  /** Starts at power-on. `roms` is the bytes of a ROM image, or left out for the project's own art. */
  constructor(recording: Recording, roms?: Uint8Array) {
    this.replay = new Replay(recording, roms);
    this.machine = this.replay.machine;
    this.recorded = recording.frames;
    this.keyframes = [this.machine.snapshot()];
  }

  /** Frames recorded. The machine's own `frames` is the place among them. */
  get length(): number {
    return this.recorded;
  }

  /** A seek to this frame or an earlier one is quick. A later one must first run all the way there. */
  get prepared(): number {
    return Math.min(this.nextKeyframe - 1, this.recorded);
  }

  /** Runs one live frame, and drops whatever was recorded after this point. */
  play(controls: number): void {
    const now = this.machine.frames;
    if (now < this.recorded) this.forgetAfter(now);
    this.replay.tape.record(now, controls);
    this.recorded = now + 1;
    this.runTo(now + 1);
  }

  /** Runs the next recorded frame. At the end it does nothing. */
  advance(): void {
    this.runTo(Math.min(this.machine.frames + 1, this.recorded));
  }

  /** Puts the machine as it was after that many frames, or at the nearer end if there were never that many. */
  seek(frames: number): void {
    const target = clamp(Math.floor(frames) || 0, 0, this.recorded);
    this.trail = this.trail.filter((mark) => mark.frames <= target && target - mark.frames < strideOf(mark));
    const keyframe = this.keyframes[Math.min(Math.floor(target / this.spacing), this.keyframes.length - 1)];
    const mark = this.trail.at(-1);
    const start = mark && mark.frames > keyframe.frames ? mark : keyframe;
    if (this.machine.frames > target || this.machine.frames < start.frames) this.machine.restore(start);
    for (let stride = this.spacing / 2; stride >= shortestStride; stride /= 2) {
      const stop = target - (target % stride);
      if (stop <= this.machine.frames) continue;
      this.runTo(stop);
      this.trail.push(this.machine.snapshot());
    }
    this.runTo(target);
  }

  /**
   * Makes the keyframes for up to `mostFrames` more of an opened recording, and leaves the machine where it is.
   * True once every seek is quick.
   */
  prepare(mostFrames: number): boolean {
    if (this.prepared === this.recorded) return true;
    const here = this.machine.snapshot();
    const last = this.keyframes[this.keyframes.length - 1];
    this.machine.restore(this.frontier && this.frontier.frames > last.frames ? this.frontier : last);
    this.runTo(Math.min(this.machine.frames + mostFrames, this.recorded));
    this.frontier = this.machine.snapshot();
    this.machine.restore(here);
    return this.prepared === this.recorded;
  }

  /** The whole run, with all that it started from. */
  toRecording(): Recording {
    const { recording, tape } = this.replay;
    const { switches, roms } = this.machine;
    return { ...recording, switches, roms, frames: this.recorded, inputs: tape.inputs(this.recorded) };
  }

  private get nextKeyframe(): number {
    return this.keyframes.length * this.spacing;
  }

  private runTo(frames: number): void {
    while (this.nextKeyframe <= frames) {
      this.keyframes.push(this.replay.runTo(this.nextKeyframe).snapshot());
      if (this.keyframes.length > mostKeyframes) {
        this.keyframes = this.keyframes.filter((_, i) => i % 2 === 0);
        this.spacing *= 2;
      }
    }
    this.replay.runTo(frames);
  }

  private forgetAfter(frames: number): void {
    this.keyframes = this.keyframes.filter((keyframe) => keyframe.frames <= frames);
    this.trail = this.trail.filter((mark) => mark.frames <= frames);
    this.frontier = undefined;
  }
}

/** The greatest power of two that divides a snapshot's frame: the span of later frames that it serves. */
function strideOf({ frames }: Snapshot): number {
  return frames & -frames;
}
