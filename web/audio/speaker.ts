import { framesPerSecond, type GameName } from "../../src/machine/games.ts";
import { type SoundBoard, soundBoardFor } from "./sound-board.ts";

/** The time constant of a change of volume, in seconds. */
const volumeLag = 0.01;

/** The page's sound. Where a browser has none to give, every method does nothing. */
export class Speaker {
  private context: AudioContext | undefined;
  private amplifier: GainNode | undefined;
  private board: SoundBoard | undefined;
  private woken = false;
  private hushed = true;
  private knob = 1;
  private off = false;

  /** From 0 to 1. */
  get volume(): number {
    return this.knob;
  }

  set volume(volume: number) {
    this.knob = volume;
    this.followKnob();
  }

  get muted(): boolean {
    return this.off;
  }

  set muted(muted: boolean) {
    this.off = muted;
    this.followKnob();
  }

  /** Call it on every gesture: only then does a browser let sound start, or go on after an interruption. */
  wake(): void {
    // The game plays on in silence without Web Audio.
    if (!this.woken) this.connect().catch(() => {});
    this.woken = true;
    if (this.context?.state !== "running") this.context?.resume().catch(() => {});
  }

  /** Call it after each frame of the game, with `machine.sound`. */
  play(game: GameName, latch: number): void {
    if (this.context?.state !== "running") return;
    this.hushed = false;
    this.board?.send({ game, latch, seconds: 1 / framesPerSecond(game) });
  }

  /** Silences everything until the next `play`. */
  hush(): void {
    if (!this.hushed) this.board?.send("hush");
    this.hushed = true;
  }

  private get gain(): number {
    return this.off ? 0 : this.knob;
  }

  private async connect(): Promise<void> {
    const context = new AudioContext({ latencyHint: "interactive" });
    this.context = context;
    this.board = await soundBoardFor(context);
    this.amplifier = new GainNode(context, { gain: this.gain });
    this.board.node.connect(this.amplifier).connect(context.destination);
  }

  private followKnob(): void {
    this.amplifier?.gain.setTargetAtTime(this.gain, this.amplifier.context.currentTime, volumeLag);
  }
}
