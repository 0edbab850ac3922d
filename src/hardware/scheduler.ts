/** Something the board does at the same cycle of every frame. */
export interface TimedEvent {
  readonly name: string;
  /** Cycles from the start of the frame. */
  readonly at: number;
  /** Does the whole event in one instant and returns its cost in cycles. */
  serve(): number;
}

/** The work that fills the time between events. */
export interface Foreground {
  /** Runs every instant from cycle `now` that comes before cycle `until`, and returns the cycle of the next one. */
  run(now: number, until: number): number;
}

/** A stretch of the last frame that an event took. */
export interface CycleSpan {
  readonly name: string;
  readonly start: number;
  readonly cycles: number;
}

/** Shares the board's cycles between timed events, which win ties, and a foreground, which gets the rest. */
export class Scheduler {
  /** Frames finished since power-on. */
  frame = 0;
  /** The foreground's next instant. Counted from the start of this frame, so that it stays a small integer. */
  private next = 0;
  /** The cycle of the event being served. */
  private eventAt = 0;
  private readonly events: TimedEvent[] = [];
  private readonly costs: number[] = [];
  private foreground: Foreground | undefined;

  constructor(readonly cyclesPerFrame: number) {}

  /** Events are added in the order of their cycles. */
  everyFrame(event: TimedEvent): void {
    this.events.push(event);
    this.costs.push(0);
  }

  betweenEvents(foreground: Foreground): void {
    this.foreground = foreground;
  }

  /** During an event: how many cycles the foreground's unfinished step still had to go. */
  get overhang(): number {
    return this.next - this.eventAt;
  }

  /** During an event: drops the foreground's unfinished step. Its next instant is `delay` cycles after the event ends. */
  takeOver(delay: number): void {
    this.next = this.eventAt + delay;
  }

  runFrame(): void {
    const { events, costs } = this;
    for (let i = 0; i < events.length; i++) {
      const event = events[i];
      this.runForeground(event.at);
      this.eventAt = event.at;
      costs[i] = event.serve();
      this.next += costs[i];
    }
    this.runForeground(this.cyclesPerFrame);
    this.next -= this.cyclesPerFrame;
    this.frame++;
  }

  /** Where the events of the last frame fell. */
  spans(): CycleSpan[] {
    return this.events.map(({ name, at }, i) => ({ name, start: at, cycles: this.costs[i] }));
  }

  private runForeground(until: number): void {
    if (this.next < until) this.next = this.foreground ? this.foreground.run(this.next, until) : until;
  }
}
