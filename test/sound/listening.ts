import { Synthesiser } from "../../src/sound/synthesiser.ts";

export const on = (line, level = 1) => level << line.shift;

/** Samples, with times in seconds. */
export class Clip {
  constructor(samples, rate) {
    this.samples = samples;
    this.rate = rate;
  }

  between(from, to) {
    return new Clip(this.samples.subarray(Math.round(from * this.rate), Math.round(to * this.rate)), this.rate);
  }

  get rms() {
    return Math.sqrt(this.samples.reduce((sum, sample) => sum + sample * sample, 0) / this.samples.length);
  }

  get peak() {
    return this.samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  }

  /** When the last sample that is not 0 ends. */
  get end() {
    return (this.samples.findLastIndex((sample) => sample !== 0) + 1) / this.rate;
  }

  /** The mean pitch from the first rising zero crossing to the last. */
  get hertz() {
    const { samples } = this;
    const crossings = [];
    for (let i = 1; i < samples.length; i++) {
      if (samples[i - 1] < 0 && samples[i] >= 0) crossings.push(i - samples[i] / (samples[i] - samples[i - 1]));
    }
    return ((crossings.length - 1) * this.rate) / (crossings.at(-1) - crossings[0]);
  }

  /** The mean power near a frequency, over Hann windows of a tenth of a second. */
  powerAt(hertz) {
    const size = this.rate / 10;
    const windows = Math.floor(this.samples.length / size);
    let power = 0;
    for (let start = 0; start < windows * size; start += size) {
      let [real, imaginary] = [0, 0];
      for (let i = 0; i < size; i++) {
        const sample = this.samples[start + i] * Math.sin((Math.PI * i) / size) ** 2;
        real += sample * Math.cos((2 * Math.PI * hertz * i) / this.rate);
        imaginary += sample * Math.sin((2 * Math.PI * hertz * i) / this.rate);
      }
      power += (real ** 2 + imaginary ** 2) / size ** 2;
    }
    return power / windows;
  }
}

/** Holds each [latch, seconds] in turn. */
export function listen(game, rate, ...steps) {
  const synthesiser = new Synthesiser(game, rate);
  const lengths = steps.map(([, seconds]) => Math.round(seconds * rate));
  const samples = new Float32Array(lengths.reduce((sum, length) => sum + length));
  let at = 0;
  for (const [i, [latch]] of steps.entries()) {
    synthesiser.latch(latch);
    synthesiser.render(samples, at, at + lengths[i]);
    at += lengths[i];
  }
  return new Clip(samples, rate);
}
