/**
 * Fills `samples` with a wave that is 2 from peak to peak, and gives the phase that it has reached.
 * The phase counts cycles since the voice started, and `step` is the cycles in one sample.
 */
export type Wave = (samples: Float64Array, phase: number, step: number) => number;

/** What rounds off a rising edge at phase 0. A sharp one would fold its high harmonics back as whistles. */
function edgeRounding(phase: number, step: number): number {
  if (phase < step) return -((1 - phase / step) ** 2);
  if (phase > 1 - step) return (1 - (1 - phase) / step) ** 2;
  return 0;
}

/** High for `duty` of each cycle, and centred so that its mean is 0. */
export function pulse(duty: number): Wave {
  const high = 2 * (1 - duty);
  const low = high - 2;
  return (samples, phase, step) => {
    let at = phase - Math.floor(phase);
    for (let i = 0; i < samples.length; i++) {
      samples[i] =
        at < duty
          ? high + edgeRounding(at, step) - edgeRounding(at - duty + 1, step)
          : low + edgeRounding(at, step) - edgeRounding(at - duty, step);
      at += step;
      if (at >= 1) at--;
    }
    return at;
  };
}

export const square = pulse(0.5);

export const triangle: Wave = (samples, phase, step) => {
  let at = phase - Math.floor(phase);
  for (let i = 0; i < samples.length; i++) {
    samples[i] = Math.abs(4 * at - 2) - 1;
    at += step;
    if (at >= 1) at--;
  }
  return at;
};

/** A number from -1 to 1 that looks random, and is always the same for the same whole number (MurmurHash3's mixer). */
export function chance(draw: number): number {
  let bits = Math.imul(draw ^ (draw >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) / 2 ** 31;
}

/** High or low by chance, once a cycle. */
export const noise: Wave = (samples, phase, step) => {
  for (let i = 0; i < samples.length; i++) samples[i] = chance((phase + i * step) | 0) < 0 ? -1 : 1;
  return phase + samples.length * step;
};
