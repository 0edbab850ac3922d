import fc from "fast-check";
import { expect, test } from "vitest";
import { framesPerSecond } from "../../src/index.ts";
import { Pacer } from "../../web/play/pacer.ts";

const rates = [framesPerSecond("invaders"), framesPerSecond("asteroids")];
const displays = [30, 50, 59.94, 60, 75, 90, 120, 144, 165, 240];
const jitters = fc.array(fc.double({ min: -1.5, max: 1.5, noNaN: true }), { minLength: 7, maxLength: 40 });
const sum = (counts) => counts.reduce((total, count) => total + count, 0);

/** Gives a function that shows the game on some display for some seconds, and lists each refresh's frames. */
function pacing(rate, jitter = [0]) {
  const pacer = new Pacer();
  let now = 0;
  return (hertz, seconds) =>
    Array.from({ length: Math.round(hertz * seconds) }, (_, i) => {
      now += 1000 / hertz;
      return pacer.framesDue(now + jitter[i % jitter.length], rate);
    });
}

test("a game runs within 1% of its speed on every display, also as the window moves between them", () => {
  const moves = fc.array(fc.constantFrom(...displays), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(fc.constantFrom(...rates), moves, jitters, (rate, moves, jitter) => {
      const show = pacing(rate, jitter);
      for (const hertz of moves) expect(Math.abs(sum(show(hertz, 10)) - 10 * rate)).toBeLessThan(0.1 * rate + 3);
    }),
    { numRuns: 50 },
  );
});

test.each([
  [30, [2]],
  [59.94, [1]],
  [60, [1]],
  [120, [0, 1]],
  [240, [0, 0, 0, 1]],
])("Invaders locks to a %d Hz display, with no hitch in a minute", (hertz, beat) => {
  fc.assert(
    fc.property(jitters, (jitter) => {
      const show = pacing(rates[0], jitter);
      show(hertz, 5 * jitter.length * (60 / hertz));
      const frames = show(hertz, 60).slice(2 * jitter.length);
      expect(frames.slice(0, beat.length).sort()).toEqual(beat);
      expect(frames.findIndex((count, i) => count !== frames[i % beat.length])).toBe(-1);
    }),
    { numRuns: 5 },
  );
});

test("Asteroids keeps its true rate at 60 Hz, with its extra frames evenly spaced despite jitter", () => {
  fc.assert(
    fc.property(jitters, (jitter) => {
      const frames = pacing(rates[1], jitter)(60, 70).slice(600);
      const doubles = frames.flatMap((count, i) => (count === 1 ? [] : [i]));
      const spacings = doubles.slice(1).map((at, i) => at - doubles[i]);
      expect(frames).not.toContain(0);
      expect(Math.abs(sum(frames) - 60 * rates[1])).toBeLessThan(2);
      expect(Math.max(...spacings) - Math.min(...spacings)).toBeLessThanOrEqual(2);
    }),
    { numRuns: 20 },
  );
});

test("a missed refresh is made up", () => {
  const show = pacing(rates[0]);
  show(60, 5);
  expect([...show(30, 1 / 30), ...show(60, 3 / 60)]).toEqual([2, 1, 1, 1]);
});

test("after a stall the game catches up five frames at most, and then runs evenly", () => {
  const show = pacing(rates[0]);
  show(60, 5);
  expect(show(1 / 60, 60)).toEqual([5]);
  expect(new Set(show(60, 2))).toEqual(new Set([1]));
});
