import { clamp } from "../../parts/clamp.ts";
import { median } from "../median.ts";

/** A moment of the footage whose frame is known. */
export interface Pin {
  readonly time: number;
  readonly frame: number;
}

/** A pin, and the frames a second from there. */
export interface Line extends Pin {
  readonly rate: number;
}

/** The rate is fitted to this many of the latest pins, so that it can change in the course of a clip. */
const pinsUsed = 240;
/** A picture shows a whole frame, so a steady clip's pins lie up to about this far from their line. */
const rounding = 0.6;
/** The next picture is looked for this many frames past where it is due, and further in an unsteady clip. */
const leastReach = 3;
const mostReach = 45;
/** Surprises of up to this many times the usual one are to be expected. */
const spread = 3;
/** The weight of each new pin in the running mean of surprises. */
const forgetting = 0.1;
/** How much the rate known before counts against the pins, in seconds squared: very little. */
const inertia = 1e-4;
/** Few enough that a clip's uneven pace has not yet added up. */
const openingPins = 16;
/** The rough rate is taken between pins this many apart. */
const roughGap = 4;
/** A torn or blended picture, shown once or repeated, is over within this many more pictures or seconds. */
const glitch = { pictures: 2, seconds: 0.08 };

/** Whether a fault in these pictures, `to` included, goes on too long to be the footage's own. */
export function lasts(times: readonly number[], from: number, to: number): boolean {
  return to - from >= glitch.pictures && times[to] - times[from] >= glitch.seconds;
}

export function frameAt({ time, frame, rate }: Line, when: number): number {
  return frame + (when - time) * rate;
}

function middleOf(pins: readonly Pin[]): Pin {
  let [time, frame] = [0, 0];
  for (const pin of pins) {
    time += pin.time;
    frame += pin.frame;
  }
  return { time: time / pins.length, frame: frame / pins.length };
}

/** The one slope that best fits several stretches of pins. `rate` is the slope to assume if they tell none. */
function slopeOf(stretches: readonly (readonly Pin[])[], rate: number): number {
  let [rise, run] = [inertia * rate, inertia];
  for (const pins of stretches) {
    const middle = middleOf(pins);
    for (const { time, frame } of pins) {
      rise += (time - middle.time) * (frame - middle.frame);
      run += (time - middle.time) ** 2;
    }
  }
  return Math.max(rise / run, 0);
}

/** With hindsight: the stretches of three pins or more in which the clip keeps near its usual rate. */
function betweenCuts(pins: readonly Pin[]): Pin[][] {
  const gap = Math.min(roughGap, pins.length >> 2) || 1;
  const rough = median(pins.slice(gap).map((pin, i) => (pin.frame - pins[i].frame) / (pin.time - pins[i].time)));
  const stretches: Pin[][] = [];
  pins.forEach((pin, i) => {
    const step = i > 0 ? (pin.time - pins[i - 1].time) * rough : 0;
    // A dropped or repeated picture is no cut.
    if (i === 0 || Math.abs(pin.frame - pins[i - 1].frame - step) > 2 * leastReach + Math.min(step, mostReach / 2))
      stretches.push([]);
    stretches[stretches.length - 1].push(pin);
  });
  return stretches.filter(({ length }) => length > 2);
}

/** Learns how a clip's time goes with our frames, to say which frame comes next. */
export class Tempo {
  /** The pins so far, with a new stretch after each cut or pause. */
  private stretches: Pin[][] = [[]];
  /** How far off it has lately been, in frames. */
  private jitter = 0;
  private line: Line;

  /** `trueRate` is the machine's frames a second. */
  constructor(
    start: Pin,
    private readonly trueRate: number,
  ) {
    this.line = { ...start, rate: trueRate };
  }

  get unbroken(): boolean {
    return this.stretches.length === 1;
  }

  /** How many there have been since the last cut or pause. */
  get pins(): number {
    return this.stretches[this.stretches.length - 1].length;
  }

  get rate(): number {
    return this.line.rate;
  }

  /** How many frames from where it is due a picture may be, with no cut. */
  get reach(): number {
    return Math.min(leastReach + Math.ceil(spread * this.jitter), mostReach);
  }

  /** 1 for a clip that keeps time, and more the less its times can be trusted. */
  get unsteadiness(): number {
    return 1 + spread * Math.max(this.jitter - rounding / 2, 0);
  }

  expect(time: number): number {
    return frameAt(this.line, time);
  }

  forgetPins(): void {
    this.stretches = [[]];
  }

  add(pin: Pin): void {
    const { stretches } = this;
    const surprise = Math.abs(pin.frame - this.expect(pin.time));
    const known = this.pins;
    // It takes two pins to know the rate, and a third to know that there was no cut between them.
    if (known > 2 && surprise > 2 * this.reach) stretches.push([]);
    else if (known > 1) this.jitter += (surprise - this.jitter) * forgetting;
    stretches[stretches.length - 1].push(pin);
    const pins = stretches[stretches.length - 1].slice(-pinsUsed);
    const rate = this.rateOf([pins], this.rate);
    const above = frameAt({ ...middleOf(pins), rate }, pin.time) - pin.frame;
    this.line = { time: pin.time, frame: pin.frame + clamp(above, -rounding, rounding), rate };
  }

  /**
   * The rate of the clip before a time, leaving out cuts and pauses, as a line from its first steady pin.
   * Undefined if the pins are too few to tell.
   */
  overall(until: number): Line | undefined {
    const all = this.stretches.flat().filter(({ time }) => time < until);
    const stretches = betweenCuts(all);
    if (stretches.length === 0) return undefined;
    const line = { ...middleOf(stretches[0].slice(0, openingPins)), rate: this.rateOf(stretches, this.trueRate) };
    const [{ time }] = stretches[0];
    return { ...line, time, frame: frameAt(line, time) };
  }

  /** Most clips are at true speed, so that is believed unless the pins, or those before them, tell otherwise. */
  private rateOf(stretches: readonly (readonly Pin[])[], before: number): number {
    const rate = slopeOf(stretches, before);
    const seconds = Math.max(...stretches.map((pins) => pins[pins.length - 1].time - pins[0].time));
    const tells = Math.abs(rate - this.trueRate) * seconds > 2 * rounding;
    return tells || (before !== this.trueRate && seconds < 1) ? rate : this.trueRate;
  }
}
