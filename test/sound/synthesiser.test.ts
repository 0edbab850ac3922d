import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Sound as Asteroids } from "../../src/asteroids/sounds.ts";
import { Sound as Invaders } from "../../src/invaders/sounds.ts";
import { gameNames } from "../../src/machine/games.ts";
import { Synthesiser } from "../../src/sound/synthesiser.ts";
import { Clip, listen, on } from "./listening.ts";

const rate = 48_000;
const amplifier = on(Invaders.amplifier);
const loudestExplosion = on(Asteroids.explosionVolume, 15) | on(Asteroids.explosionDivider, 12);

const voices = {
  invaders: Object.entries(Invaders)
    .filter(([name]) => name !== "amplifier")
    .map(([name, line]) => [name, amplifier | on(line)]),
  asteroids: Object.entries(Asteroids)
    .filter(([name]) => !name.startsWith("explosion"))
    .map(([name, line]) => [name, on(line)])
    .concat([["explosion", loudestExplosion]]),
};

describe.each(gameNames)("the %s synthesiser", (game) => {
  const everything = voices[game].reduce((all, [, latch]) => all | latch, 0);
  const anyLatch = fc.oneof(fc.constant(0), fc.nat(2 ** 16 - 1));

  it.each(voices[game])("ramps the %s up, and down when its line goes off", (_, latch) => {
    for (const seconds of [0.1, 0.1037, 0.1111]) {
      const clip = listen(game, rate, [latch, seconds], [game === "invaders" ? amplifier : 0, 1]);
      expect(clip.peak).toBeGreaterThan(0.005);
      expect(clip.between(0, 0.0002).peak).toBeLessThan(clip.peak / 15);
      expect(clip.between(clip.end - 0.0002, clip.end).peak).toBeLessThan(clip.peak / 15);
    }
  });

  it("ramps everything down within 5 ms of a hush", () => {
    const synthesiser = new Synthesiser(game, rate);
    const clip = new Clip(new Float32Array(rate), rate);
    synthesiser.latch(everything);
    synthesiser.render(clip.samples, 0, rate / 5);
    synthesiser.hush();
    expect(synthesiser.silent).toBe(false);
    synthesiser.render(clip.samples, rate / 5);
    expect(clip.end).toBeGreaterThan(0.203);
    expect(clip.end).toBeLessThan(0.205);
    expect(clip.between(clip.end - 0.0002, clip.end).peak).toBeLessThan(clip.peak / 15);
    expect(synthesiser.silent).toBe(true);
  });

  it("does not clip in a minute of every voice at once, and seldom needs its limiter", () => {
    const clip = listen(game, rate, [everything, 60]);
    expect(clip.peak).toBeGreaterThan(0.7);
    expect(clip.peak).toBeLessThan(0.95);
    expect(clip.samples.filter((sample) => Math.abs(sample) > 0.8).length / clip.samples.length).toBeLessThan(0.001);
  });

  it("gives numbers between -1 and 1 for any latch at any rate", () => {
    const steps = fc.array(fc.tuple(anyLatch, fc.constantFrom(0, 0.001, 0.016, 0.1)), { minLength: 1 });
    fc.assert(
      fc.property(fc.constantFrom(8000, 22_050, 44_100, 192_000), steps, (anyRate, latches) =>
        listen(game, anyRate, ...latches).samples.every((sample) => Math.abs(sample) < 1),
      ),
    );
  });

  it("gives the same samples however many are asked for at a time", () => {
    const steps = fc.array(fc.tuple(anyLatch, fc.integer({ min: 1, max: 1500 })), { minLength: 1 });
    fc.assert(
      fc.property(steps, fc.integer({ min: 1, max: 200 }), (latches, size) => {
        const whole = latches.map(([latch, samples]) => [latch, samples / rate]);
        const pieces = latches.flatMap(([latch, samples]) =>
          Array.from({ length: Math.ceil(samples / size) }, (_, i) => [
            latch,
            Math.min(size, samples - i * size) / rate,
          ]),
        );
        const wanted = listen(game, rate, ...whole).samples;
        return listen(game, rate, ...pieces).samples.every((sample, i) => sample === wanted[i]);
      }),
    );
  });
});

it("keeps the harmonics of a high square wave from folding back as whistles", () => {
  const clip = listen("asteroids", 44_100, [on(Asteroids.extraLife), 1]);
  // The 15th harmonic of a sharp square wave would land here, at 1/225 of the power.
  expect(clip.powerAt(900) / clip.powerAt(3000)).toBeLessThan(1e-6);
});
