/** A moment of the footage whose frame is known. */
export interface Pin {
  readonly time: number;
  readonly frame: number;
}

/** The rate is fitted to this many of the latest pins. */
const pinsUsed = 240;
/** A pin this many frames from where it was expected, over and above the usual, is on the far side of a cut. */
const leap = 6;
/** A picture shows a whole frame, so a steady clip's pins lie up to about this far from their line. */
const rounding = 0.6;
/** How much the rate known before counts against the pins, in seconds squared: very little. */
const inertia = 1e-4;
/** The weight of each new pin in the running mean of surprises. */
const forgetting = 0.1;

/** The straight line that fits some pins best. `rate` is the slope to assume if they tell none. */
export function lineThrough(pins: readonly Pin[], rate: number): Pin & { readonly rate: number } {
  const time = pins.reduce((sum, pin) => sum + pin.time, 0) / pins.length;
  const frame = pins.reduce((sum, pin) => sum + pin.frame, 0) / pins.length;
  const rise = pins.reduce((sum, pin) => sum + (pin.time - time) * (pin.frame - frame), inertia * rate);
  const run = pins.reduce((sum, pin) => sum + (pin.time - time) ** 2, inertia);
  return { time, frame, rate: Math.max(rise / run, 0) };
}

/** Learns how a clip's time goes with our frames, to say which frame comes next. */
export class Tempo {
  /** How far off it has lately been, in frames. */
  jitter = 0;
  private pins: Pin[] = [];

  /** `rate` is in frames a second. */
  constructor(
    private from: Pin,
    public rate: number,
  ) {}

  expect(time: number): number {
    return this.from.frame + (time - this.from.time) * this.rate;
  }

  /** True if the pin shows that there was a cut or a pause. */
  add(pin: Pin): boolean {
    const surprise = Math.abs(pin.frame - this.expect(pin.time));
    const leapt = this.pins.length > 2 && surprise > leap + 4 * this.jitter;
    if (leapt) this.pins = [];
    else if (this.pins.length > 1) this.jitter += (surprise - this.jitter) * forgetting;
    if (this.pins.push(pin) > pinsUsed) this.pins.shift();
    const line = lineThrough(this.pins, this.rate);
    const above = line.frame + (pin.time - line.time) * line.rate - pin.frame;
    this.rate = line.rate;
    this.from = { time: pin.time, frame: pin.frame + Math.max(-rounding, Math.min(above, rounding)) };
    return leapt;
  }
}

/** Frames a second over a whole clip, leaving out cuts and pauses. Undefined if the pins are too few to tell. */
export function overallRate(pins: readonly Pin[]): number | undefined {
  const apart = Math.ceil(pins.length / 4);
  const slopes = pins
    .slice(apart)
    .map((pin, i) => (pin.frame - pins[i].frame) / (pin.time - pins[i].time))
    .filter(Number.isFinite)
    .sort((a, b) => a - b);
  if (slopes.length < 3) return undefined;
  const middleHalf = slopes.slice(slopes.length >> 2, slopes.length - (slopes.length >> 2));
  return middleHalf.reduce((sum, slope) => sum + slope, 0) / middleHalf.length;
}

/** A torn or blended picture, shown once or repeated, is over within this many more pictures or seconds. */
const glitch = { pictures: 2, seconds: 0.08 };

/** Whether a fault in these pictures, `to` included, goes on too long to be the footage's own. */
export function lasts(times: readonly number[], from: number, to: number): boolean {
  return to - from >= glitch.pictures && times[to] - times[from] >= glitch.seconds;
}
