import { describe, expect, it } from "vitest";
import { Sound as Asteroids } from "../../src/asteroids/sounds.ts";
import { Sound as Invaders } from "../../src/invaders/sounds.ts";
import { listen, on } from "./listening.ts";

function expectNear(found, wanted, share = 0.03) {
  expect(found).toBeGreaterThan(wanted * (1 - share));
  expect(found).toBeLessThan(wanted * (1 + share));
}

const pitchAt = (clip, seconds, span = 0.008) => clip.between(seconds - span / 2, seconds + span / 2).hertz;

/** In the first sweep and the tenth, a quarter and three quarters of the way to `to`, and back. */
function expectWarble(clip, from, to, timesPerSecond, measure = (hertz) => hertz) {
  for (const sweep of [0, 9]) {
    for (const eighth of [1, 3, 5, 7]) {
      const way = eighth === 1 || eighth === 7 ? 0.25 : 0.75;
      expectNear(measure(pitchAt(clip, (sweep + eighth / 8) / timesPerSecond)), from + (to - from) * way, 0.06);
    }
  }
}

describe.each([44_100, 48_000])("Invaders at %i Hz", (rate) => {
  const amplifier = on(Invaders.amplifier);
  const hold = (latch, seconds) => listen("invaders", rate, [amplifier | latch, seconds], [amplifier, 1]);
  const march = hold(on(Invaders.note), 2).between(0.2, 2).rms;

  it.each([62, 53, 50, 46].map((hertz, i) => [i + 1, hertz]))("note %i is %i Hz, with a 20 ms tail", (note, hertz) => {
    const clip = hold(on(Invaders.note, note), 1);
    expectNear(clip.between(0.1, 1).hertz, hertz, 0.002);
    expectNear(clip.end - 1, 0.02, 0.08);
    expectNear(clip.between(0.1, 1).rms, march);
  });

  it.each([
    ["saucer", 0.46, 0.1, 2],
    ["shot", 0.04, 0.1, 0.5],
    ["cannonHit", 0.45, 0.1, 10],
    ["saucerHit", 0.2, 0.2, 2],
    ["bonus", 0.11, 0.01, 0.15],
    ["invaderHit", 0.13, 0.004, 0.014],
  ])("the %s has %f of the march's level", (line, level, from, to) => {
    expectNear(hold(on(Invaders[line]), to).between(from, to).rms / march, level, 0.06);
  });

  it("the saucer's period sweeps 7.2 times a second", () => {
    expectWarble(hold(on(Invaders.saucer), 2), 1 / 4000, 1 / 800, 7.2, (hertz) => 1 / hertz);
  });

  it("the shot is near 2,800 Hz, and fades 40 ms after its line goes off or 0.6 s have passed", () => {
    expectNear(hold(on(Invaders.shot), 1).between(0, 0.6).hertz, 2800);
    expectNear(hold(on(Invaders.shot), 1).end, 0.64, 0.005);
    expectNear(hold(on(Invaders.shot), 0.2).end, 0.24, 0.01);
  });

  it.each([0.02, 1])("an invader's hit falls every 83 ms and fades in 0.34 s, with its line on for %f s", (seconds) => {
    const clip = hold(on(Invaders.invaderHit), seconds);
    for (const fall of [0, 1, 2, 3]) {
      expectNear(pitchAt(clip, (fall + 0.2) * 0.083), 1710);
      expectNear(pitchAt(clip, (fall + 0.7) * 0.083), 735, 0.06);
    }
    expectNear(clip.between(0.25, 0.26).peak / clip.between(0.08, 0.09).peak, 1 / 3, 0.1);
    expectNear(clip.end, 0.34, 0.005);
  });

  it("a second hit starts that sound again", () => {
    const hit = amplifier | on(Invaders.invaderHit);
    expectNear(listen("invaders", rate, [hit, 0.1], [amplifier, 0.1], [hit, 1]).end, 0.54, 0.005);
  });

  it("the cannon's hit is noise below 150 Hz that fades in 0.7 s", () => {
    const clip = hold(on(Invaders.cannonHit), 20);
    expectNear(clip.powerAt(150) / clip.powerAt(30), 0.52, 0.25);
    expect(clip.powerAt(1500) / clip.powerAt(30)).toBeLessThan(0.02);
    expectNear(clip.end - 20, 0.7, 0.005);
  });

  it("the saucer's hit rises in 0.1 s, sweeps 6 times a second, and fades in 0.7 s", () => {
    const clip = hold(on(Invaders.saucerHit), 2);
    expectWarble(clip, 100, 1500, 6);
    expectNear(clip.between(0, 0.05).peak / clip.peak, 0.5, 0.06);
    expectNear(clip.end, 2.7, 0.002);
  });

  it("the bonus beeps at 480 Hz, first for 160 ms and then for 102 ms in each 135", () => {
    const clip = hold(on(Invaders.bonus), 0.9);
    expectNear(clip.between(0, 0.16).hertz, 480, 0.002);
    for (let end = 0.16; end < 0.8; end += 0.135) {
      expect(clip.between(end + 0.005, end + 0.032).peak).toBe(0);
      expectNear(clip.between(end + 0.038, end + 0.134).rms, clip.peak);
    }
  });

  it("the amplifier silences everything, and cuts a fade short for good", () => {
    const hit = on(Invaders.cannonHit);
    expect(listen("invaders", rate, [hit | on(Invaders.saucer), 0.2]).peak).toBe(0);
    const cut = listen("invaders", rate, [amplifier | hit, 1], [amplifier, 0.1], [0, 0.02], [amplifier, 1]);
    expectNear(cut.end, 1.104, 0.002);
  });
});

describe.each([44_100, 48_000])("Asteroids at %i Hz", (rate) => {
  const hold = (latch, seconds) => listen("asteroids", rate, [latch, seconds], [0, 0.2]);
  const explosion = (volume, divider) =>
    on(Asteroids.explosionVolume, volume) | on(Asteroids.explosionDivider, divider);
  const span = ({ samples }) => Math.max(...samples) - Math.min(...samples);
  const unit = span(hold(on(Asteroids.extraLife), 0.1)) / 100;

  it.each([81, 87].map((hertz, i) => [i + 1, hertz]))("heartbeat %i is %i Hz", (note, hertz) => {
    const clip = hold(on(Asteroids.heartbeat, note), 1);
    expectNear(clip.between(0.1, 1).hertz, hertz, 0.002);
    expectNear(span(clip) / unit, 130);
    expectNear(clip.end, 1.004, 0.002);
  });

  it("thrust is a rumble at 90 Hz", () => {
    const clip = hold(on(Asteroids.thrust), 20);
    expect(clip.powerAt(90)).toBeGreaterThan(10 * Math.max(clip.powerAt(60), clip.powerAt(130)));
    expectNear((6 * clip.rms) / unit, 600, 0.1);
  });

  it.each([
    ["shipShot", 820, 110, 46, 0.081],
    ["saucerShot", 830, 630, 42, 0.3],
  ])("the %s falls from %i to %i Hz as it dies away", (line, from, to, surge, timeConstant) => {
    const clip = hold(on(Asteroids[line]), 0.26);
    for (const seconds of [0.02, 0.1, 0.2]) {
      const moment = clip.between(seconds - 0.003, seconds + 0.003);
      expectNear(pitchAt(clip, seconds, 0.02), from + ((to - from) * seconds) / 0.28);
      expectNear(span(moment) / unit, 7 + surge * Math.exp(-seconds / timeConstant), 0.06);
    }
    const { samples } = clip.between(0, 0.26);
    expectNear(samples.filter((sample) => sample > 0).length / samples.length, 0.75);
    expectNear(clip.end, 0.262, 0.01);
  });

  it("a shot starts again after one frame off", () => {
    const shot = on(Asteroids.shipShot);
    expectNear(pitchAt(listen("asteroids", rate, [shot, 0.2], [0, 0.016], [shot, 0.2]), 0.236), 769);
  });

  it.each([
    [1, 750, 1670, 8.25],
    [2, 500, 1420, 5.75],
  ])("saucer %i sweeps from %i to %i Hz, %f times a second", (size, from, to, timesPerSecond) => {
    const clip = hold(on(Asteroids.saucer, size), 2);
    expectWarble(clip, from, to, timesPerSecond);
    expectNear(span(clip) / unit, 76);
  });

  it.each([3, 5, 12])("an explosion with divider %i is noise drawn at 12,000 Hz over that", (divider) => {
    const clip = hold(explosion(15, divider), 20);
    const drawsPerSecond = 12_000 / divider;
    // Noise that is held between draws has nothing at the rate of the draws.
    expect(clip.powerAt(drawsPerSecond)).toBeLessThan(clip.powerAt(1.5 * drawsPerSecond) / 10);
    expectNear(clip.rms / unit, 500 * Math.sqrt((Math.PI * 52) / drawsPerSecond), 0.06);
    expectNear(hold(explosion(5, divider), 20).rms / clip.rms, 1 / 3);
  });

  it("an extra life is 3 kHz", () => {
    expectNear(hold(on(Asteroids.extraLife), 0.065).hertz, 3000, 0.002);
  });
});
