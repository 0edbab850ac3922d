import { framesPerSecond, type GameName } from "../machine/games.ts";
import { Synthesiser } from "../sound/synthesiser.ts";
import { chunk, uint16, uint32 } from "./riff.ts";

export const sampleRate = 48_000;
export const bytesPerSample = 2;
const fullScale = 32_767;

/** A run can end in mid-sound, so the board is hushed this many samples before. */
const closingRamp = sampleRate / 200;

/** The chunk that describes these samples: uncompressed, one channel. WAV and AVI differ only in its name. */
export function soundFormat(name: string): Buffer {
  const [pcm, channels] = [1, 1];
  return chunk(
    name,
    uint16(pcm, channels),
    uint32(sampleRate, sampleRate * bytesPerSample),
    uint16(bytesPerSample, 8 * bytesPerSample),
  );
}

/** The sound of a run as 16-bit samples, a frame at a time. */
export class Soundtrack {
  /** In the whole run. */
  readonly bytes: number;
  readonly mostSamplesPerFrame: number;
  private readonly samplesPerFrame: number;
  private readonly synthesiser: Synthesiser;
  private readonly samples: Float32Array;
  private framesDone = 0;

  constructor(
    game: GameName,
    private readonly frames: number,
  ) {
    this.samplesPerFrame = sampleRate / framesPerSecond(game);
    this.synthesiser = new Synthesiser(game, sampleRate);
    this.samples = new Float32Array(Math.ceil(this.samplesPerFrame));
    this.bytes = this.startOf(frames) * bytesPerSample;
    this.mostSamplesPerFrame = this.samples.length;
  }

  /** Writes the next frame's samples into `pcm` from `at` on, and gives where they end. */
  next(latch: number, pcm: Int16Array, at: number): number {
    const { synthesiser, samples } = this;
    const count = this.startOf(this.framesDone + 1) - this.startOf(this.framesDone);
    const isLast = ++this.framesDone === this.frames;
    synthesiser.latch(latch);
    if (synthesiser.silent) {
      pcm.fill(0, at, at + count);
      return at + count;
    }
    synthesiser.render(samples, 0, isLast ? count - closingRamp : count);
    if (isLast) {
      synthesiser.hush();
      synthesiser.render(samples, count - closingRamp, count);
    }
    for (let i = 0; i < count; i++) pcm[at + i] = samples[i] * fullScale;
    return at + count;
  }

  /** Each frame's start is rounded by itself, so the sound never drifts from the picture. */
  private startOf(frame: number): number {
    return Math.round(frame * this.samplesPerFrame);
  }
}
