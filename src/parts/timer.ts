/**
 * A delay and an action. Its owner decides when it is ticked.
 * Once the delay has run it calls the action and starts over. An action refuses by returning false,
 * and is then tried again on every tick.
 */
export class Timer<Tick = void> {
  /** Ticks until the action. It can be read and set, also by the action itself. */
  remaining: number;

  constructor(
    public delay: number,
    // biome-ignore lint/suspicious/noConfusingVoidType: most actions never refuse, and so return nothing
    private readonly action: (tick: Tick) => boolean | void,
  ) {
    this.remaining = delay;
  }

  /** Tells whether the action was done on this tick. */
  tick(tick: Tick): boolean {
    if (--this.remaining > 0) return false;
    this.reset();
    if (this.action(tick) !== false) return true;
    this.remaining = 1;
    return false;
  }

  reset(): void {
    this.remaining = this.delay;
  }
}
