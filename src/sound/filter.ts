/** A filter's response, whatever the sample rate. Without a Q it has one pole, like a resistor and a capacitor. */
export type FilterDesign =
  | { readonly pass: "low"; readonly hertz: number; readonly q?: number }
  | { readonly pass: "band"; readonly hertz: number; readonly q: number };

type Coefficients = readonly [b0: number, b1: number, b2: number, a0: number, a1: number, a2: number];

/** The bilinear transform of the analogue filter. A band-pass has a gain of 1 at its centre. */
function coefficients({ pass, hertz, q }: FilterDesign, sampleRate: number): Coefficients {
  const k = Math.tan((Math.PI * hertz) / sampleRate);
  if (q === undefined) return [k, k, 0, k + 1, k - 1, 0];
  const kk = k * k;
  const poles = [kk + k / q + 1, 2 * (kk - 1), kk - k / q + 1] as const;
  return pass === "low" ? [kk, 2 * kk, kk, ...poles] : [k / q, 0, -k / q, ...poles];
}

export class Filter {
  private readonly weights: Float64Array;
  private readonly memory = new Float64Array(2);

  constructor(design: FilterDesign, sampleRate: number) {
    const [b0, b1, b2, a0, a1, a2] = coefficients(design, sampleRate);
    this.weights = Float64Array.of(b0, b1, b2, a1, a2).map((weight) => weight / a0);
  }

  reset(): void {
    this.memory.fill(0);
  }

  apply(samples: Float64Array): void {
    const { weights, memory } = this;
    const b0 = weights[0];
    const b1 = weights[1];
    const b2 = weights[2];
    const a1 = weights[3];
    const a2 = weights[4];
    let near = memory[0];
    let far = memory[1];
    for (let i = 0; i < samples.length; i++) {
      const input = samples[i];
      const output = b0 * input + near;
      near = b1 * input + far - a1 * output;
      far = b2 * input - a2 * output;
      samples[i] = output;
    }
    memory[0] = near;
    memory[1] = far;
  }
}
