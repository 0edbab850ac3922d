import type { Framebuffer } from "../hardware/framebuffer.ts";
import type { Rectangle } from "../hardware/monitor.ts";
import { spacing, start } from "../invaders/formation.ts";
import { framesPerSecond } from "../machine/games.ts";
import { type FleetReading, readFleet, type Spot } from "./fleet.ts";

export interface FleetSample extends Pick<FleetReading, "alive" | "position" | "whole"> {
  /** Seconds into the footage. */
  readonly time: number;
}

export interface Pace {
  /** Invaders moved a second, over the machine's frames a second: 1 is true speed. Null if too few were seen to move. */
  readonly speed: number | null;
  /** How many single invaders' steps that rests on. */
  readonly steps: number;
  /** One for each change, or evenly fewer in a long clip. The last is always there. */
  readonly samples: readonly FleetSample[];
}

/** A time in which the same invaders marched one way without a halt. */
interface Stretch {
  readonly steps: number;
  readonly seconds: number;
}

const mostSamples = 1000;
const trueRate = framesPerSecond("invaders");
/** The last invader takes longer steps to the right. */
const lastInvaderStep = 3;
/** Standing for longer than this, in seconds, is a halt. The shortest, for an explosion, is 0.27 at true speed. */
const longestPause = 0.2;
/** Each end of a stretch may be a step out, so shorter ones tell little. */
const shortestStretch = 6;
const leastSteps = 20;
/** A stretch this much slower or faster than the usual one had a halt or a cut hidden in it. */
const outlier = 1.25;

/** How far the invaders have moved in all, or undefined if they are not the same ones in the same bands. */
function travel(before: readonly Spot[], after: readonly Spot[]): number | undefined {
  if (before.length !== after.length) return undefined;
  let sum = 0;
  for (const [index, { x, y }] of after.entries()) {
    if (y !== before[index].y || Math.abs(x - before[index].x) >= spacing / 2) return undefined;
    sum += x - before[index].x;
  }
  return sum;
}

function total(stretches: readonly Stretch[], of: keyof Stretch): number {
  return stretches.reduce((sum, stretch) => sum + stretch[of], 0);
}

/** The stretches whose rate is near that of the median step. */
function usual(stretches: readonly Stretch[]): Stretch[] {
  const rate = ({ steps, seconds }: Stretch): number => steps / seconds;
  let toMiddle = total(stretches, "steps") / 2;
  for (const middle of stretches.toSorted((a, b) => rate(a) - rate(b))) {
    toMiddle -= middle.steps;
    if (toMiddle <= 0)
      return stretches.filter((one) => Math.abs(Math.log(rate(one) / rate(middle))) < Math.log(outlier));
  }
  return [];
}

/** Times the fleet of a clip. The machine moves one invader in each frame, whatever the player does. */
export class PaceMeter {
  private samples: FleetSample[] = [];
  private latest: FleetSample | undefined;
  private changes = 0;
  private changesPerSample = 1;
  private readonly stretches: Stretch[] = [];
  /** The fleet when it last moved. */
  private last = { invaders: [] as readonly Spot[], time: 0 };
  private lastPictureTime = 0;
  /** The latest move is counted only once another follows, since the fleet may have halted part of the way through it. */
  private marching: { since: number; until: number; pixels: number; latest: number } | undefined;

  constructor(private readonly visible?: Rectangle) {}

  /** Pictures come in order, each with its time in seconds. */
  add(screen: Framebuffer, time: number): void {
    const fleet = readFleet(screen, this.visible);
    this.note(fleet, time);
    // With pictures so far apart that an invader may have gone half way to its neighbour, nobody can be followed.
    const mostSteps = ((time - this.lastPictureTime) * trueRate) / fleet.alive;
    const followed = fleet.whole && mostSteps * start.step < spacing / 2;
    const pixels = followed ? travel(this.last.invaders, fleet.invaders) : undefined;
    this.lastPictureTime = time;
    if (pixels === undefined) this.halt();
    else if (Math.abs(pixels) < start.step) {
      if (time - this.last.time > longestPause) this.halt();
      return;
    } else if (this.marching) {
      const { since, pixels: counted, latest } = this.marching;
      this.marching = { since, until: this.last.time, pixels: counted + latest, latest: pixels };
    } else {
      // It may have stood for part of the time before this picture, so the timing starts here.
      this.marching = { since: time, until: time, pixels: 0, latest: 0 };
    }
    this.last = { invaders: fleet.invaders, time };
  }

  result(): Pace {
    const stretches = usual([...this.stretches, ...this.openStretch()]);
    const steps = total(stretches, "steps");
    const unsampled = this.latest && this.latest !== this.samples.at(-1) ? [this.latest] : [];
    return {
      speed: steps >= leastSteps ? steps / total(stretches, "seconds") / trueRate : null,
      steps: Math.round(steps),
      samples: [...this.samples, ...unsampled],
    };
  }

  private openStretch(): Stretch[] {
    if (!this.marching) return [];
    const { pixels, since, until } = this.marching;
    const steps = Math.abs(pixels) / (this.last.invaders.length === 1 && pixels > 0 ? lastInvaderStep : start.step);
    return steps >= shortestStretch && until > since ? [{ steps, seconds: until - since }] : [];
  }

  private halt(): void {
    this.stretches.push(...this.openStretch());
    this.marching = undefined;
  }

  private note({ alive, position, whole }: FleetReading, time: number): void {
    const { latest } = this;
    const samePlace = latest?.position?.x === position?.x && latest?.position?.y === position?.y;
    if (latest?.alive === alive && latest.whole === whole && samePlace) return;
    this.latest = { time, alive, position, whole };
    if (this.changes++ % this.changesPerSample === 0) this.samples.push(this.latest);
    if (this.samples.length < mostSamples) return;
    this.samples = this.samples.filter((_, index) => index % 2 === 0);
    this.changesPerSample *= 2;
  }
}
