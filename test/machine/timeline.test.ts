import { serialize } from "node:v8";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { Control } from "../../src/hardware/controls.ts";
import { gameNames } from "../../src/machine/games.ts";
import { randomPlay } from "../../src/machine/random-play.ts";
import { attractRecording } from "../../src/machine/recording.ts";
import { Replay } from "../../src/machine/replay.ts";
import { Timeline } from "../../src/machine/timeline.ts";

const hour = 60 * 60 * 60;

function expectAt(timeline, recording, frames) {
  const { state } = new Replay(recording).runTo(frames).snapshot();
  const found = timeline.machine.snapshot();
  expect(found.frames).toBe(frames);
  expect(found.state.values).toEqual(state.values);
  expect(Buffer.compare(found.state.memory, state.memory)).toBe(0);
}

/** How many frames the machine runs during the work. */
function framesRun({ machine }, work) {
  const step = vi.spyOn(machine, "step");
  work();
  const count = step.mock.calls.length;
  step.mockRestore();
  return count;
}

describe.each(gameNames)("a timeline of %s", (game) => {
  const length = 5000;

  it("equals a straight run after any seeks, steps, preparing and taking over", () => {
    const move = fc.oneof(
      fc.record({ seek: fc.nat(length) }),
      fc.record({ seek: fc.constantFrom(1023, 1024, 1025, 2048, 4096) }),
      fc.record({ back: fc.nat(40) }),
      fc.record({ advance: fc.nat(40) }),
      fc.record({ prepare: fc.nat(3000) }),
      fc.record({ play: fc.integer({ min: 1, max: 1500 }), controls: fc.nat(255) }),
    );
    const property = fc.property(fc.nat(), fc.array(move, { minLength: 6, maxLength: 12 }), (seed, moves) => {
      const recording = randomPlay(game, length, seed);
      const timeline = new Timeline(recording);
      const { tape } = new Replay(recording);
      let [now, end] = [0, length];
      for (const { seek, back, advance = 0, prepare, play = 0, controls } of moves) {
        if (seek !== undefined || back !== undefined) timeline.seek(seek ?? now - back);
        for (let i = 0; i < advance; i++) timeline.advance();
        if (prepare !== undefined) timeline.prepare(prepare);
        for (let i = 0; i < play; i++) timeline.play(controls);
        if (play > 0) [, end] = [tape.record(now, controls), now + play];
        now = Math.max(0, Math.min((seek ?? now - (back ?? 0)) + advance + play, end));
        expect(timeline.length).toBe(end);
        expectAt(timeline, { ...recording, inputs: tape.inputs(end) }, now);
      }
      expect(timeline.toRecording()).toMatchObject({ frames: end, inputs: tape.inputs(end) });
    });
    fc.assert(property, { numRuns: 25 });
  });

  it("drops the future when the player takes over", () => {
    const recording = randomPlay(game, length, 1);
    const timeline = new Timeline(recording);
    timeline.seek(length);
    timeline.seek(1500);
    timeline.play(Control.left);
    expect(timeline.length).toBe(1501);
    expect(timeline.toRecording().inputs.filter(([frame]) => frame > 1500)).toEqual([]);
    for (let i = 0; i < 3000; i++) timeline.play(Control.left);
    timeline.seek(0);
    timeline.seek(4100);
    expectAt(timeline, timeline.toRecording(), 4100);
    expect(timeline.machine.observe()).not.toEqual(new Replay(recording).runTo(4100).observe());
  });

  it("stops at its ends", () => {
    const timeline = new Timeline(attractRecording(game, 100));
    const places = [1e9, -5, 7.9, Number.NaN, Number.POSITIVE_INFINITY].map((frames) => {
      timeline.seek(frames);
      return timeline.machine.frames;
    });
    timeline.advance();
    expect([...places, timeline.machine.frames]).toEqual([100, 0, 7, 0, 100, 100]);
  });

  it("runs little for any seek in a prepared hour, and less for each step of a rewind", () => {
    const timeline = new Timeline(randomPlay(game, hour, 2));
    while (!timeline.prepare(10_000));
    expect(timeline.machine.frames).toBe(0);
    const isQuick = (frames) => framesRun(timeline, () => timeline.seek(frames)) < 1024;
    fc.assert(fc.property(fc.nat(hour), isQuick));
    timeline.seek(hour);
    const rewind = framesRun(timeline, () => {
      for (let i = 1; i <= 2000; i++) timeline.seek(hour - 2 * i);
    });
    expect(rewind / 2000).toBeLessThan(20);
  });

  it("keeps under 10 MB over five hours, and still winds back to any frame", () => {
    const recording = randomPlay(game, 5 * hour, 3);
    const timeline = new Timeline(recording);
    for (let frames = hour / 5; frames <= recording.frames; frames += hour / 5) {
      timeline.seek(frames);
      expect(timeline.keyframes.length + timeline.trail.length).toBeLessThan(530);
    }
    expect(530 * serialize(timeline.machine.snapshot()).length).toBeLessThan(10e6);
    for (const frames of [50_001, 4096, 0]) {
      timeline.seek(frames);
      expectAt(timeline, recording, frames);
    }
  });
});
