import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Scheduler } from "../../src/hardware/scheduler.ts";

/** A board of 100 cycles a frame, whose foreground has an instant every `lap` cycles. */
function board(lap, events) {
  const scheduler = new Scheduler(100);
  const log = [];
  for (const { at, cost, during } of events) {
    const serve = () => {
      log.push(`event at ${at}`);
      during?.(scheduler);
      return cost;
    };
    scheduler.everyFrame({ name: `at ${at}`, at, serve });
  }
  scheduler.betweenEvents({
    run(now, until) {
      for (; now < until; now += lap) log.push(100 * scheduler.frame + now);
      return now;
    },
  });
  return { scheduler, log };
}

describe("the scheduler", () => {
  it("serves an event before a foreground instant on the same cycle, and charges its cost", () => {
    const { scheduler, log } = board(25, [{ at: 50, cost: 7 }]);
    scheduler.runFrame();
    expect(log).toEqual([0, 25, "event at 50", 57, 82]);
  });

  it("carries an unfinished step over into the next frame", () => {
    const { scheduler, log } = board(70, []);
    scheduler.runFrame();
    scheduler.runFrame();
    expect(log).toEqual([0, 70, 140]);
    expect(scheduler.frame).toBe(2);
  });

  it("lets an event drop the unfinished step", () => {
    let overhang = 0;
    const during = (scheduler) => {
      overhang = scheduler.overhang;
      scheduler.takeOver(4);
    };
    const { scheduler, log } = board(90, [{ at: 50, cost: 10, during }]);
    scheduler.runFrame();
    expect(overhang).toBe(40);
    expect(log).toEqual([0, "event at 50", 64]);
  });

  it("says where the last frame's events fell", () => {
    const { scheduler } = board(9, [
      { at: 0, cost: 30 },
      { at: 60, cost: 5 },
    ]);
    scheduler.runFrame();
    expect(scheduler.spans()).toEqual([
      { name: "at 0", start: 0, cycles: 30 },
      { name: "at 60", start: 60, cycles: 5 },
    ]);
  });

  it("gives the foreground every cycle that the events leave", () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 300 }), fc.nat(45), fc.nat(45), (lap, top, mid) => {
        const { scheduler, log } = board(lap, [
          { at: 0, cost: top },
          { at: 50, cost: mid },
        ]);
        for (let frame = 0; frame < 20; frame++) scheduler.runFrame();
        const instants = log.filter((entry) => typeof entry === "number");
        expect(instants.length).toBe(Math.ceil((20 * (100 - top - mid)) / lap));
      }),
    );
  });
});
