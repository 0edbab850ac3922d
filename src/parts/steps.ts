import {
  flatten,
  type Instant,
  Kind,
  type Path,
  type Pauses,
  pathTo,
  type Scope,
  type Step,
  type Steps,
} from "./script.ts";

/** A number of cycles, or two of them when the price has two columns. */
export type Cycles = number | readonly [number, number];

/** A bare figure passes before the step. */
type StepPrice = Cycles | { readonly before?: Cycles; readonly after: Cycles };
type QuestionPrice = { readonly before?: Cycles; readonly yes: Cycles; readonly no: Cycles };
type OutcomePrice = { readonly outcome: object };
type IdlePrice = { readonly before?: Cycles; readonly lap: number; readonly after: Cycles };

/** The names in a table that have this kind of price. Using any other is a type error. */
type Priced<Table, Price> = { [Name in keyof Table]: Table[Name] extends Price ? Name : never }[keyof Table];

/** The ways to write a step. Each takes the step's name, under which a table has its price. */
export interface Vocabulary<Table> {
  /** One action, or other steps. With neither, time just passes. */
  step<S = never>(name: Priced<Table, StepPrice>, work?: (() => void) | Steps<S>): Step<S>;
  /** An action that returns the cost of its outcome, on top of its price. */
  spend(name: Priced<Table, StepPrice | OutcomePrice>, work: () => number, pauses?: Pauses): Step;
  when<S = never>(name: Priced<Table, QuestionPrice>, test: () => boolean, yes?: Steps<S>, no?: Steps<S>): Step<S>;
  /** Asks again after each yes and its steps, until the answer is no. */
  loop<S = never>(name: Priced<Table, QuestionPrice>, test: () => boolean, lap?: Steps<S>): Step<S>;
  /** Waits while something holds that only an event can change, so it jumps straight to the next event. */
  idle(name: Priced<Table, IdlePrice>, test: () => boolean, pauses?: Pauses): Step;
  /** Runs at once all the laps that begin within the cycles left, and returns their cost; 0 when none is left to run. */
  sweep(name: Priced<Table, StepPrice>, laps: (cyclesLeft: number) => number, pauses?: Pauses): Step;
}

type Price = Partial<Exclude<StepPrice, Cycles> & QuestionPrice & IdlePrice>;

function delayed(price: Cycles | undefined, { to, cycles, surcharge }: Path): Path {
  const [first, second] = typeof price === "object" ? price : [price ?? 0, price ?? 0];
  return { to, cycles: cycles + first, surcharge: surcharge + second - first };
}

/** A step of one instant. `connect` gives that instant its ways out. */
function single<S>(
  price: Price,
  kind: Instant["kind"],
  work: Instant["work"],
  connect: (instant: Instant, next: Path, scope: Scope<S>) => void,
  pauses?: Pauses,
): Step<S> {
  return {
    flatten(next, scope): Path {
      const instant = scope.add(kind, work, pauses);
      connect(instant, delayed(price.after, next), scope);
      return delayed(price.before, pathTo(instant));
    },
  };
}

function goOn(instant: Instant, next: Path): void {
  instant.next = next;
}

function goRound(instant: Instant, next: Path): void {
  instant.next = pathTo(instant);
  instant.otherwise = next;
}

export function pricedBy<Table>(table: Table): Vocabulary<Table> {
  const priceOf = (name: keyof Table): Price =>
    typeof table[name] === "number" || Array.isArray(table[name])
      ? { before: table[name] as Cycles }
      : (table[name] as Price);
  const question = <S>(price: Price, test: () => boolean, yes: Steps<S>, no: Steps<S>, repeats: boolean): Step<S> =>
    single(price, Kind.question, test, (instant, next, scope) => {
      instant.next = delayed(price.yes, flatten(yes, repeats ? pathTo(instant) : next, scope));
      instant.otherwise = delayed(price.no, flatten(no, next, scope));
    });
  return {
    step(name, work = []): Step<never> {
      const price = priceOf(name);
      if (typeof work === "function") return single(price, Kind.action, work, goOn);
      return {
        flatten: (next, scope) => delayed(price.before, flatten(work as Steps, delayed(price.after, next), scope)),
      };
    },
    spend: (name, work, pauses) => single(priceOf(name), Kind.spending, work, goOn, pauses),
    when: (name, test, yes = [], no = []) => question(priceOf(name), test, yes, no, false),
    loop: (name, test, lap = []) => question(priceOf(name), test, lap, [], true),
    idle(name, test, pauses): Step {
      const { lap } = priceOf(name) as IdlePrice;
      const laps = (cyclesLeft: number): number => (test() ? cyclesLeft + lap - 1 - ((cyclesLeft - 1) % lap) : 0);
      return single(priceOf(name), Kind.laps, laps, goRound, pauses);
    },
    sweep: (name, laps, pauses) => single(priceOf(name), Kind.laps, laps, goRound, pauses),
  };
}

/** Bookkeeping that takes no time. */
export function note(work: () => void): Step {
  return single({}, Kind.action, work, goOn);
}

export function goTo<const S>(sequence: S): Step<S> {
  return { flatten: (_, scope) => scope.startOf(sequence) };
}

/** Steps that `done` leaves early. */
export function block<S = never>(steps: Steps<S>): Step<S> {
  return { flatten: (next, scope) => flatten(steps, next, { ...scope, exit: next }) };
}

/** A block that starts over until it is `done`. */
export function repeat<S = never>(steps: Steps<S>): Step<S> {
  return {
    flatten(next, scope): Path {
      const top = scope.add(Kind.action);
      top.next = flatten(steps, pathTo(top), { ...scope, exit: next });
      return pathTo(top);
    },
  };
}

export const done: Step = {
  flatten(_, { exit }): Path {
    if (!exit) throw new Error("`done` is outside any block");
    return exit;
  },
};
