import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { Timer } from "../../src/parts/timer.ts";

const ticks = (timer, count) => Array.from({ length: count }, (_, i) => timer.tick(i + 1));

describe("a timer", () => {
  it("acts once its delay has run, with that tick's argument, and starts over", () => {
    const action = vi.fn();
    ticks(new Timer(3, action), 7);
    expect(action.mock.calls).toEqual([[3], [6]]);
  });

  it("tries again on every tick while its action refuses", () => {
    const timer = new Timer(2, (tick) => tick >= 4);
    expect(ticks(timer, 6)).toEqual([false, false, false, true, false, true]);
  });

  it("can be read, set and reset", () => {
    const timer = new Timer(10, () => {});
    ticks(timer, 4);
    expect(timer.remaining).toBe(6);
    timer.remaining = 1;
    expect(timer.tick()).toBe(true);
    ticks(timer, 9);
    timer.reset();
    expect(timer.remaining).toBe(10);
  });

  it("lets its action choose the next delay", () => {
    const timer = new Timer(3, () => {
      timer.remaining = 1;
    });
    expect(ticks(timer, 5)).toEqual([false, false, true, true, true]);
  });

  it("acts once for each whole delay", () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 50 }), fc.nat(500), (delay, count) => {
        expect(ticks(new Timer(delay, () => {}), count).filter(Boolean).length).toBe(Math.floor(count / delay));
      }),
    );
  });
});
