import type { Foreground } from "../hardware/scheduler.ts";

/** What an instant's work returns, and so how the script goes on from it. */
export const Kind = {
  /** Nothing: take `next`. */
  action: 0,
  /** Yes or no: take `next` or `otherwise`. */
  question: 1,
  /** Cycles to add to `next`. */
  spending: 2,
  /** The cycles of the laps that it ran, before `next` leads back to it; or 0, for `otherwise`. */
  laps: 3,
} as const;

/** The way from one instant to the next, with all the prices between them added up. */
export interface Path {
  to: Instant;
  cycles: number;
  /** What the second column of a price adds. */
  surcharge: number;
}

/** How soon a step that has this many cycles still to go can be abandoned. */
export type Pauses = (cyclesToGo: number) => number;

const junction = (): void => {};

/** A step of a flattened script. One with no work of its own is a junction, where paths meet. */
export class Instant {
  next: Path = pathTo(this);
  otherwise: Path = this.next;

  constructor(
    readonly index: number,
    readonly kind: (typeof Kind)[keyof typeof Kind],
    readonly work: (cyclesLeft: number) => unknown = junction,
    readonly pauses?: Pauses,
  ) {}
}

/** What a step can reach while it is being flattened. */
export interface Scope<Sequence> {
  add(kind: Instant["kind"], work?: Instant["work"], pauses?: Pauses): Instant;
  startOf(sequence: Sequence): Path;
  /** The way out of the innermost block. */
  readonly exit?: Path;
}

/** Steps are written with steps.ts. Flattening gives a step the path that follows it, and gets the path into it. */
export interface Step<Sequence = never> {
  flatten(next: Path, scope: Scope<Sequence>): Path;
}

export type Steps<Sequence = never> = Step<Sequence> | readonly Steps<Sequence>[];

export function pathTo(to: Instant): Path {
  return { to, cycles: 0, surcharge: 0 };
}

export function flatten<Sequence>(steps: Steps<Sequence>, next: Path, scope: Scope<Sequence>): Path {
  if ("flatten" in steps) return steps.flatten(next, scope);
  return steps.reduceRight<Path>((rest, step) => flatten(step, rest, scope), next);
}

function skipJunctions(path: Path): void {
  while (path.to.work === junction && path !== path.to.next) {
    const { to, cycles, surcharge } = path.to.next;
    path.cycles += cycles;
    path.surcharge += surcharge;
    path.to = to;
  }
}

/** Named sequences of steps, run one instant at a time. All that it remembers is where it is, so it can be saved. */
export class Script<Sequence extends string> implements Foreground {
  private cursor = 0;
  /** The instant that ran last, and the cycles of the path that it took. */
  private last = 0;
  private lastPath = 0;
  readonly #instants: Instant[] = [];
  readonly #starts = new Map<Sequence, Instant>();

  /**
   * It starts at the first sequence. One that does not end by going to another starts over.
   * `prices.column` (0 or 1) picks between the two figures of a price that has two.
   */
  constructor(
    sequences: Record<Sequence, Steps<NoInfer<Sequence>>>,
    private readonly prices: { readonly column: number } = { column: 0 },
  ) {
    const instants = this.#instants;
    const scope: Scope<Sequence> = {
      add: (kind, work, pauses) => instants[instants.push(new Instant(instants.length, kind, work, pauses)) - 1],
      startOf: (sequence) => pathTo(this.startOf(sequence)),
    };
    for (const name of Object.keys(sequences) as Sequence[]) this.#starts.set(name, scope.add(Kind.action));
    for (const [name, start] of this.#starts) start.next = flatten(sequences[name], pathTo(start), scope);
    for (const { next, otherwise } of instants) {
      skipJunctions(next);
      skipJunctions(otherwise);
    }
  }

  run(now: number, until: number): number {
    let instant = this.#instants[this.cursor];
    let last = instant;
    let cycles = 0;
    while (now < until) {
      const { kind, work } = instant;
      let path = instant.next;
      if (kind === Kind.question) {
        if (work(0) === false) path = instant.otherwise;
      } else if (kind === Kind.action) work(0);
      else {
        const spent = work(until - now) as number;
        now += spent;
        if (spent === 0 && kind === Kind.laps) path = instant.otherwise;
      }
      cycles = path.surcharge === 0 ? path.cycles : path.cycles + path.surcharge * this.prices.column;
      now += cycles;
      last = instant;
      instant = path.to;
    }
    this.cursor = instant.index;
    this.last = last.index;
    this.lastPath = cycles;
    return now;
  }

  /** How soon the script can be abandoned, if the step that is under way says so. Its next instant is `overhang` away. */
  pauseAfter(overhang: number): number | undefined {
    return overhang < this.lastPath ? undefined : this.#instants[this.last].pauses?.(overhang - this.lastPath);
  }

  jumpTo(sequence: Sequence): void {
    this.cursor = this.last = this.startOf(sequence).index;
  }

  private startOf(sequence: Sequence): Instant {
    return this.#starts.get(sequence) as Instant;
  }
}
