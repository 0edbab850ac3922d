/** Serves one phase. A game that counts cycles returns the cost. */
// biome-ignore lint/suspicious/noConfusingVoidType: a game that does not count cycles returns nothing
type Handler<Tick> = (tick: Tick) => number | void;

/** For each phase, the objects that take part, in order. Each has a method named after the phase. */
export type Phases<Phase extends string, Tick> = { readonly [P in Phase]: readonly Record<P, Handler<Tick>>[] };

/** The small objects that make up a game, served phase by phase, each phase in its own fixed order. */
export class Mix<Phase extends string, Tick = void> {
  /** One function a phase. It serves every member and returns the sum of their costs. */
  readonly serve: Readonly<Record<Phase, (tick: Tick) => number>>;

  constructor(phases: Phases<Phase, Tick>) {
    const served = (Object.keys(phases) as Phase[]).map((phase) => {
      const handlers = phases[phase].map((member) => member[phase].bind(member) as Handler<Tick>);
      const serve = (tick: Tick): number => {
        let cost = 0;
        for (let i = 0; i < handlers.length; i++) cost += handlers[i](tick) || 0;
        return cost;
      };
      return [phase, serve];
    });
    this.serve = Object.fromEntries(served);
  }
}
