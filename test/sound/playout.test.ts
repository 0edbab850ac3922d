import { describe, expect, it } from "vitest";
import { Sound as Asteroids } from "../../src/asteroids/sounds.ts";
import { Sound as Invaders } from "../../src/invaders/sounds.ts";
import { framesPerSecond } from "../../src/machine/games.ts";
import { chance } from "../../src/sound/waves.ts";
import { Playout } from "../../web/audio/playout.ts";
import { Clip, listen, on } from "./listening.ts";

const quantum = 128;
const saucer = on(Invaders.amplifier) | on(Invaders.saucer);
const tone = on(Asteroids.extraLife);

/** A playout, and an audio thread that pulls from it. */
function rig(rate = 48_000) {
  const playout = new Playout(rate);
  const scratch = new Float32Array(quantum);
  let made = 0;
  let heard = [];
  return {
    playout,
    add: (game, latch) => playout.add({ game, latch, seconds: 1 / framesPerSecond(game) }),
    runTo(seconds, keep = true) {
      for (; made < seconds * rate; made += quantum) {
        playout.render(scratch.fill(0));
        if (keep) heard.push(...scratch);
      }
    },
    /** What has been kept since the last call. */
    take() {
      const clip = new Clip(Float32Array.from(heard), rate);
      heard = [];
      return clip;
    },
  };
}

/** Seconds from adding a frame with a sound in it to hearing that sound. */
function delay({ add, runTo, take }, now) {
  add("invaders", saucer);
  runTo(now + 0.3);
  const { samples, rate } = take();
  const first = samples.findIndex((sample) => sample !== 0);
  return first < 0 ? Number.POSITIVE_INFINITY : first / rate;
}

describe("the playout", () => {
  it("plays an unbroken sound through late frames and bursts", () => {
    const { add, runTo, take } = rig();
    for (let frame = 0; frame < 60; frame++) {
      if (frame % 20 < 15) runTo(frame / 60);
      add("invaders", saucer);
    }
    runTo(1);
    expect(take().samples).toEqual(listen("invaders", 48_000, [saucer, 1]).samples);
  });

  it("gives each frame of a burst its own time", () => {
    const { add, runTo, take } = rig();
    for (const latch of [tone, 0, tone, 0]) add("asteroids", latch);
    runTo(0.1);
    const clip = take();
    expect(clip.between(0.005, 0.013).rms).toBeGreaterThan(0.04);
    expect(clip.between(0.02, 0.028).peak).toBe(0);
    expect(clip.between(0.034, 0.042).rms).toBeGreaterThan(0.04);
  });

  it.each([
    ["a 60 Hz display", 60, 1],
    ["a display 1% fast", 60.14, 1],
    ["a 30 Hz display", 30, 2],
  ])("is less than three frames behind after two hours locked to %s", (_, refreshes, framesEach) => {
    const audio = rig(8000);
    let now = 0;
    for (let refresh = 1; refresh < 2 * 3600 * refreshes; refresh++) {
      for (let frame = 0; frame < framesEach; frame++) audio.add("invaders", 0);
      now = refresh / refreshes + 0.004 * chance(refresh);
      audio.runTo(now, false);
    }
    expect(delay(audio, now)).toBeLessThan(0.05);
  });

  it("is back within two frames a second after any backlog", () => {
    const audio = rig();
    for (let frame = 0; frame < 10_000; frame++) audio.add("invaders", 0);
    for (let frame = 1; frame <= 60; frame++) {
      audio.add("invaders", 0);
      audio.runTo(frame / 60, false);
    }
    expect(delay(audio, 1)).toBeLessThan(0.034);
  });

  it("drops what is waiting at a hush, and sounds again with the next frame", () => {
    const audio = rig();
    for (let frame = 0; frame < 6; frame++) audio.add("invaders", saucer);
    audio.runTo(0.016, false);
    audio.playout.hush();
    audio.runTo(0.2);
    expect(audio.take().end).toBeCloseTo(0.004, 2);
    expect(delay(audio, 0.2)).toBeLessThan(0.001);
  });

  it("holds a sound through the slowest slow motion, but not for a page that has hung", () => {
    const { add, runTo, take } = rig();
    add("invaders", saucer);
    runTo(2);
    expect(take().end).toBeCloseTo(1.02, 1);
  });

  it("ramps one game's sound down before the other's starts", () => {
    const { add, runTo, take } = rig();
    add("invaders", saucer);
    runTo(0.08, false);
    add("asteroids", tone);
    runTo(0.2);
    const clip = take();
    expect(clip.between(0, 0.001).peak).toBeGreaterThan(0.07);
    expect(clip.between(0.0036, 0.004).peak).toBeLessThan(0.015);
    expect(clip.between(0.02, 0.1).hertz).toBeCloseTo(3000, -1);
  });
});
