import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { State } from "../../src/machine/state.ts";
import { Script } from "../../src/parts/script.ts";
import { block, done, goTo, note, pricedBy, repeat } from "../../src/parts/steps.ts";

const { step, spend, when, loop, idle, sweep } = pricedBy({
  ten: 10,
  around: { before: 3, after: 5 },
  byPlayer: [20, 27],
  ask: { before: 1, yes: 6, no: 2 },
  wait: { before: 2, lap: 7, after: 4 },
  free: 0,
  rest: 10_000,
});

/** Runs one cycle at a time, and gives the cycle of each mark. */
function timesOf(write, { prices, each } = {}) {
  const times = [];
  let cycle = 0;
  const mark = (name) => () => times.push(`${name} ${cycle}`);
  const written = write(mark);
  const script = new Script(Array.isArray(written) ? { main: [written, step("rest")] } : written, prices);
  for (let next = 0; cycle < 100; cycle++) {
    each?.(cycle);
    if (next === cycle) next = script.run(next, cycle + 1);
  }
  return times;
}

describe("a script", () => {
  it("charges a bare price before its step, and before and after around it", () => {
    expect(timesOf((mark) => [step("ten", mark("a")), step("around", mark("b")), note(mark("c"))])).toEqual([
      "a 10",
      "b 13",
      "c 18",
    ]);
  });

  it("prices a group of steps as it does one", () => {
    const times = timesOf((mark) => [step("around", [step("ten", mark("inner"))]), note(mark("after"))]);
    expect(times).toEqual(["inner 13", "after 18"]);
  });

  it.each([
    [0, "a 20"],
    [1, "a 27"],
  ])("takes column %i of a price that has two", (column, time) => {
    expect(timesOf((mark) => [step("byPlayer", mark("a"))], { prices: { column } })).toEqual([time]);
  });

  it.each([
    [true, ["yes 7", "after 7"]],
    [false, ["no 3", "after 3"]],
  ])("prices the answer %s", (answer, times) => {
    const write = (mark) => [when("ask", () => answer, note(mark("yes")), note(mark("no"))), note(mark("after"))];
    expect(timesOf(write)).toEqual(times);
  });

  it("adds what a step says that it spent", () => {
    expect(timesOf((mark) => [spend("around", () => 30), note(mark("after"))])).toEqual(["after 38"]);
  });

  it("loops until the answer is no", () => {
    let laps = 0;
    const times = timesOf((mark) => [loop("ask", () => ++laps < 3, note(mark("lap"))), note(mark("after"))]);
    expect(times).toEqual(["lap 7", "lap 13", "after 15"]);
  });

  it("leaves the innermost block when it is done", () => {
    let laps = 0;
    const write = (mark) => [
      repeat([block([done, note(mark("never"))]), step("ten", mark("lap")), when("ask", () => ++laps === 2, done)]),
      note(mark("after")),
    ];
    expect(timesOf(write)).toEqual(["lap 10", "lap 23", "after 30"]);
  });

  it("goes from one sequence to another, and starts one over that goes nowhere", () => {
    const times = timesOf((mark) => ({
      first: [step("ten", mark("first")), goTo("second")],
      second: [step("ten"), step("byPlayer", mark("second"))],
    }));
    expect(times).toEqual(["first 10", "second 40", "second 70"]);
  });

  it("ends a wait on the first lap after the change, as a processor that polls would", () => {
    let waiting = true;
    const each = (cycle) => (waiting = cycle < 20);
    expect(timesOf((mark) => [idle("wait", () => waiting), note(mark("after"))], { each })).toEqual(["after 27"]);
  });

  it("jumps over a wait by arithmetic", () => {
    let polls = 0;
    const script = new Script({ main: idle("wait", () => ++polls > 0) });
    expect(script.run(0, 1000)).toBe(2 + 143 * 7);
    expect(polls).toBe(1);
  });

  it("can be taken over, and says how soon from within a step that has pause points", () => {
    const log = [];
    const script = new Script({
      main: spend(
        "free",
        () => 50,
        (cyclesToGo) => cyclesToGo % 8,
      ),
      other: [note(() => log.push("other")), step("rest")],
    });
    script.run(0, 20);
    expect(script.pauseAfter(30)).toBe(6);
    script.jumpTo("other");
    script.run(0, 1);
    expect(log).toEqual(["other"]);
    expect(script.pauseAfter(30)).toBeUndefined();
  });

  it("does the same work however its time is cut up, and wherever it is saved and restored", () => {
    const build = () => {
      const owner = { left: 0, total: 0 };
      const laps = (cyclesLeft) => {
        const count = Math.min(owner.left, Math.ceil(cyclesLeft / 9));
        owner.left -= count;
        owner.total += count;
        return 9 * count;
      };
      const main = [
        step("ten", () => (owner.left = owner.total % 7)),
        sweep("around", laps),
        when(
          "ask",
          () => ++owner.total % 3 === 0,
          step("byPlayer", () => (owner.total += 100)),
        ),
      ];
      const script = new Script({ main });
      return { owner, script, state: new State([owner, script]) };
    };
    fc.assert(
      fc.property(fc.array(fc.nat(3000)), (cuts) => {
        const whole = build();
        const end = whole.script.run(0, 3000);
        let [pieces, now] = [build(), 0];
        for (const cut of [...cuts.toSorted((a, b) => a - b), 3000]) {
          const saved = pieces.state.save();
          pieces = build();
          pieces.state.load(saved);
          if (now < cut) now = pieces.script.run(now, cut);
        }
        expect([now, pieces.owner]).toEqual([end, whole.owner]);
      }),
      { numRuns: 40 },
    );
  });
});
