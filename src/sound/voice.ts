import type { Circuit } from "./circuit.ts";
import { Filter } from "./filter.ts";
import { noise } from "./waves.ts";

/** In seconds. No start or stop is quicker, so none clicks. */
const shortestRamp = 0.004;

/** Each burst of noise starts this many draws after the last one did, so that no two sound the same. */
const drawsPerBurst = 100_003;

/** A circuit as it sounds. Its pitch and envelope are read once a tick. */
export class Voice {
  private readonly filters: readonly Filter[];
  private readonly samples: Float64Array;
  private readonly tickSeconds: number;
  private latched = 0;
  /** What its line asks for. */
  private line = 0;
  /** The same, but a one-shot's outlasts the line. */
  private drive = 0;
  private gain = 0;
  private fall = shortestRamp;
  private seconds = 0;
  private phase = 0;
  private bursts = 0;

  constructor(
    private readonly circuit: Circuit,
    private readonly sampleRate: number,
    samplesPerTick: number,
  ) {
    this.filters = (circuit.filters ?? []).map((design) => new Filter(design, sampleRate));
    this.samples = new Float64Array(samplesPerTick);
    this.tickSeconds = samplesPerTick / sampleRate;
  }

  get silent(): boolean {
    return this.drive === 0 && this.gain === 0;
  }

  latch(value: number): void {
    const line = this.circuit.drive(value);
    if (line > 0 && this.line === 0) this.start();
    if (line !== this.line && (line > 0 || !this.circuit.oneShot)) this.drive = line;
    // A fade keeps the pitch that it had.
    if (line > 0) this.latched = value;
    this.line = line;
  }

  /** Stops as quickly as it can without a click. */
  cut(): void {
    this.line = this.drive = 0;
    this.fall = shortestRamp;
  }

  /** Adds its next tick to the mix. */
  mixInto(mix: Float64Array): void {
    const { circuit, samples, filters } = this;
    const middle = this.seconds + this.tickSeconds / 2;
    this.seconds += this.tickSeconds;
    this.phase = circuit.wave(samples, this.phase, circuit.pitch(middle, this.latched) / this.sampleRate);
    for (let i = 0; i < filters.length; i++) filters[i].apply(samples);

    let level = this.gain * circuit.level;
    this.followEnvelope();
    const slope = (this.gain * circuit.level - level) / samples.length;
    for (let i = 0; i < samples.length; i++) {
      level += slope;
      mix[i] += level * samples[i];
    }
  }

  private start(): void {
    if (this.silent) {
      this.phase = this.circuit.wave === noise ? Math.imul(++this.bursts, drawsPerBurst) : 0;
      for (const filter of this.filters) filter.reset();
    }
    this.seconds = 0;
    this.fall = this.circuit.fall ?? shortestRamp;
  }

  private followEnvelope(): void {
    const { circuit, gain, tickSeconds } = this;
    const share = circuit.envelope?.(this.seconds, this.latched) ?? 1;
    if (share === 0 && circuit.oneShot) this.drive = 0;
    const highest = gain + tickSeconds / (circuit.rise ?? shortestRamp);
    const lowest = gain - tickSeconds / this.fall;
    this.gain = Math.max(lowest, Math.min(this.drive * share, highest));
  }
}
