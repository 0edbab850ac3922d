import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Framebuffer } from "../../src/hardware/framebuffer.ts";
import { alphabet } from "../../src/invaders/sprites.ts";
import { attractRecording } from "../../src/machine/recording.ts";
import { framesCaught } from "../../tools/fidelity/footage/camera.ts";
import { fleetOff, fromFrame, missingInvader, rockMoved } from "../../tools/fidelity/footage/changes.ts";
import { builtInSprites } from "../support/roms.ts";
import { clipOf, compared, game, otherSprites, romsOf } from "./clips.ts";

const invaders = game("invaders");
const asteroids = game("asteroids");
const attract = attractRecording("invaders", 2000);
const play = framesCaught("invaders", 480, 4, 30);

/** Draws on a copy of the screen. */
const drawing =
  (draw) =>
  ({ screen }) => {
    const copy = new Framebuffer(screen.width, screen.height);
    copy.bands.set(screen.bands);
    draw(copy);
    return copy;
  };

describe.each([invaders, asteroids])("lining up footage of $game", (recording) => {
  const caught = (first, seconds, rate, speed = 1) => framesCaught(recording.game, first, seconds, rate, speed);

  it("finds any start, at any rate and speed", async () => {
    const clips = fc.tuple(
      fc.integer({ min: 450, max: 700 }),
      fc.constantFrom(10, 12.5, 25, 60),
      fc.constantFrom(0.5, 1, 1.25, 2),
    );
    const property = fc.asyncProperty(clips, async ([first, rate, speed]) => {
      const found = await compared(clipOf(recording, caught(first, 3, rate, speed), { rate }), { recording });
      expect(found).toMatchObject({ verdict: "match", layout: 1, pixels: 1, firstDifference: null });
      expect(Math.abs(found.firstFrame - first)).toBeLessThanOrEqual(1);
      expect(found.speed / speed).toBeCloseTo(1, 1);
    });
    await fc.assert(property, { numRuns: 6 });
  });

  it("follows dropped and repeated pictures, a pause and a cut, and leaves them out of the speed", async () => {
    const frames = caught(450, 4, 30).flatMap((frame, i) => {
      if (i % 17 === 16) return [];
      return Array(i === 30 ? 70 : i % 17 === 8 ? 2 : 1).fill(frame + (i > 80 ? 200 : 0));
    });
    const found = await compared(clipOf(recording, frames), { recording });
    expect(found).toMatchObject({ verdict: "match", firstFrame: 450, lastFrame: frames.at(-1), pixels: 1 });
    expect(found.speed).toBeCloseTo(1, 1);
  });

  it("gives frame 0 for a black lead-in", async () => {
    const found = await compared(clipOf(recording, [null, null, null, ...caught(10, 2, 30)]), { recording });
    expect(found).toMatchObject({ verdict: "match", firstFrame: 0 });
  });

  it("matches no frame of another recording, and gives null for what is unknown", async () => {
    const found = await compared(clipOf(recording, caught(900, 2, 30)), { recording: game(recording.game, 37) });
    const unknown = { firstFrame: null, layout: null, pixels: null, firstDifference: null };
    expect(found).toMatchObject({ verdict: "no match", ...unknown });
    expect(found.text).toContain("No frame of the recording matches");
  });

  it("takes a first frame as given, even a wrong one", async () => {
    const clip = clipOf(recording, caught(500, 1, 30));
    expect(await compared(clip, { recording, firstFrame: 500 })).toMatchObject({ verdict: "match", firstFrame: 500 });
    expect(await compared(clip, { recording, firstFrame: 900 })).toMatchObject({ firstDifference: 900 });
  });

  it("says that the inputs of play are unknown, not that the game differs", async () => {
    for (const first of [10, 600]) {
      const found = await compared(clipOf(recording, caught(first, 4, 15), { rate: 15 }));
      expect(found).toMatchObject({ verdict: "unknown inputs", firstDifference: null });
      expect(found.text).toContain("inputs are unknown");
    }
  });

  it("does not fault what comes after the recording's end", async () => {
    const short = { ...recording, frames: 500, inputs: recording.inputs.filter(([frame]) => frame < 500) };
    const found = await compared(clipOf(recording, caught(400, 5, 30)), { recording: short });
    expect(found).toMatchObject({ verdict: "unknown inputs", firstFrame: 400, firstDifference: null });
  });
});

describe("an opening that could be many frames", () => {
  it("is the earliest of them in a still", async () => {
    const screenAt = (frame) => clipOf(attract, [frame]).reel.picture(0).bands.join();
    const { firstFrame } = await compared(clipOf(attract, [50]), { recording: attract });
    expect(screenAt(firstFrame)).toBe(screenAt(50));
    expect(screenAt(firstFrame - 1)).not.toBe(screenAt(50));
  });

  it.each([
    ["stands still", attract, 40],
    ["blinks", invaders, 190],
  ])("is timed by what follows if it %s", async (_, recording, first) => {
    const { firstFrame } = await compared(clipOf(recording, framesCaught("invaders", first, 4, 30)), { recording });
    expect(Math.abs(firstFrame - first)).toBeLessThanOrEqual(1);
  });
});

describe("a difference", () => {
  const [seven] = builtInSprites().font.slice(alphabet.indexOf("7"));
  const wrongDigit = drawing((screen) => seven.columns.forEach((pixels, x) => void screen.setBand(88 + x, 3, pixels)));

  it.each([
    ["a missing invader", invaders, missingInvader, "is missing"],
    ["a fleet 2 pixels off", invaders, fleetOff, "is out of place"],
    ["a wrong digit", invaders, wrongDigit, "font at (88, 24)"],
    ["a rock moved a little", asteroids, rockMoved(6), "rock"],
    ["a rock moved far", asteroids, rockMoved(100), "rock"],
  ])("is found in the first picture that has %s", async (_, recording, change, said) => {
    const frames = framesCaught(recording.game, 480, 3, 30);
    const found = await compared(clipOf(recording, frames, { change: fromFrame(555, change) }), { recording });
    const firstDifference = frames.find((frame) => frame >= 555);
    expect(found).toMatchObject({ verdict: "difference", firstFrame: 480, firstDifference });
    expect(found.pixels).toBeLessThan(1);
    expect(found.text).toContain(said);
  });

  it("is found in attract mode with no recording, and in the very last picture", async () => {
    const frames = framesCaught("invaders", 700, 3, 30);
    for (const from of [frames[40], frames.at(-1)]) {
      const found = await compared(clipOf(attract, frames, { change: fromFrame(from, missingInvader) }));
      expect(found).toMatchObject({ verdict: "difference", firstDifference: from });
    }
  });

  it("is not one spoilt picture, but is a fault that keeps coming back", async () => {
    const spoiling = (spoilt) => (machine) =>
      spoilt(play.indexOf(machine.frames - 1)) ? missingInvader(machine) : machine.screen;
    const once = await compared(clipOf(invaders, play, { change: spoiling((i) => i === 40) }), { recording: invaders });
    expect(once).toMatchObject({ verdict: "match", glitches: 1 });
    const flicker = spoiling((i) => i >= 20 && i % 2 === 0);
    expect(await compared(clipOf(invaders, play, { change: flicker }), { recording: invaders })).toMatchObject({
      firstDifference: play[20],
    });
  });

  it("is not what Asteroids has in its copyright box, nor the rules of its recording", async () => {
    const change = drawing((screen) => {
      for (let x = 400; x <= 580; x++) for (let y = 885; y <= 897; y++) screen.light(x, y);
    });
    const recording = { ...asteroids, switches: { ...asteroids.switches, rules: "house" } };
    const found = await compared(clipOf(asteroids, framesCaught("asteroids", 1200, 2, 30), { change }), { recording });
    expect(found).toMatchObject({ verdict: "match", pixels: 1 });
    expect(found.text).toContain("rules=arcade");
  });
});

describe("Invaders footage with other art", () => {
  const roms = romsOf(otherSprites());
  const demo = framesCaught("invaders", 500, 14, 15);

  it("is judged until a shot or bomb first reaches something, and its drift is no difference", async () => {
    const found = await compared(clipOf(attract, demo, { rate: 15, roms }));
    expect(found).toMatchObject({ verdict: "match", firstDifference: null });
    expect(Math.abs(found.firstFrame - 500)).toBeLessThanOrEqual(1);
    expect(found.lastFrame).toBe(demo.findLast((frame) => frame < found.driftsFrom));
    expect(found.driftsFrom).toBeGreaterThan(780);
    expect(found.layout).toBeGreaterThan(0.99);
    expect(found.pixels).toBeLessThan(0.8);
    expect(found.text).toContain("roms lift");
    expect(found.text).toContain(`up to frame ${found.lastFrame}`);
  });

  it("can differ before that, and not after", async () => {
    const from = (frame) =>
      compared(clipOf(attract, demo, { rate: 15, roms, change: fromFrame(frame, missingInvader) }));
    expect(await from(demo[60])).toMatchObject({ verdict: "difference", firstDifference: demo[60] });
    expect(await from(900)).toMatchObject({ verdict: "match", firstDifference: null });
  });

  it("is judged to the end with that art", async () => {
    const found = await compared(clipOf(attract, demo, { rate: 15, roms }), { roms });
    expect(found).toMatchObject({
      verdict: "match",
      pixels: 1,
      lastFrame: demo.at(-1),
      otherArt: [],
      driftsFrom: null,
    });
  });
});
