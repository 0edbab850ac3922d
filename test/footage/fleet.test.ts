import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readFleet } from "../../src/footage/fleet.ts";
import { PaceMeter } from "../../src/footage/pace.ts";
import { Reducer } from "../../src/footage/reduce.ts";
import { Framebuffer } from "../../src/hardware/framebuffer.ts";
import { framesPerSecond } from "../../src/machine/games.ts";
import { randomPlay } from "../../src/machine/random-play.ts";
import { attractRecording } from "../../src/machine/recording.ts";
import { Replay } from "../../src/machine/replay.ts";
import { film, screenAt, screensOf } from "../support/footage.ts";

const attract = attractRecording("invaders", 3000);
const rate = framesPerSecond("invaders");
const every = (step, from, to) => Array.from({ length: (to - from) / step }, (_, index) => from + index * step);
const bitsIn = (mask) => mask.toString(2).replaceAll("0", "").length;

describe("reading the fleet", () => {
  it("counts each row right all through random games, among bombs, explosions and worn shields", () => {
    const property = fc.property(fc.nat(), (seed) => {
      const replay = new Replay(randomPlay("invaders", 4000, seed));
      let [inPlay, checked] = [0, 0];
      while (!replay.finished) {
        replay.step();
        const { invaders, frame } = replay.machine.observe();
        inPlay = invaders ? inPlay + 1 : 0;
        // A new fleet takes a frame for each invader to appear.
        if (inPlay < 80 || frame % 37 !== 0) continue;
        expect(readFleet(replay.machine.screen).byRow).toEqual(invaders.map(bitsIn).filter(Boolean).reverse());
        checked++;
      }
      expect(checked).toBeGreaterThan(10);
    });
    fc.assert(property, { numRuns: 4 });
  });

  it("gives the place of the bottom left invader", () => {
    const machine = new Replay(attract).runTo(800);
    const [x, y] = machine.observe().fleet;
    expect(readFleet(machine.screen)).toMatchObject({ alive: 55, whole: true, position: { y } });
    // Those that have yet to take this step are 2 behind.
    expect([x, x - 2]).toContain(readFleet(machine.screen).position.x);
  });

  it("sees none in the titles, the score table or the coin screen", () => {
    const replay = new Replay(attract);
    const screensWithout = every(20, 0, 3000).filter((frame) => {
      const { mode } = replay.runTo(frame + 1).observe();
      return mode === 0 && readFleet(replay.machine.screen).alive > 0;
    });
    // The demo's fleet stays up for a moment after it ends.
    expect(screensWithout.length).toBeLessThanOrEqual(4);
    expect(readFleet(screenAt(attract, 600))).toEqual({
      alive: 0,
      byRow: [],
      position: null,
      whole: true,
      invaders: [],
    });
  });

  it("counts in a blurred picture", () => {
    const set = {
      game: "invaders",
      width: 300,
      height: 340,
      playfield: [1.5, 2.5, 291, 333],
      rotation: 0,
      softness: 1.8,
    };
    const screen = new Reducer(set, set.width, set.height).reduce(film(screenAt(attract, 800), set));
    expect(readFleet(screen).alive).toBe(55);
  });

  it.each([
    ["the shields", [0, 0, 224, 256], 170, true],
    ["the top rows", [0, -90, 224, 256], 166, false],
    ["the left columns", [-70, 0, 224, 256], 256, false],
  ])("knows whether it has the whole fleet with %s cut off", (_, playfield, height, whole) => {
    const set = { game: "invaders", width: 224, height, playfield, rotation: 0 };
    const reducer = new Reducer(set, set.width, height);
    const fleet = readFleet(reducer.reduce(film(screenAt(attract, 1000), set)), reducer.visible);
    expect(fleet.alive).toBeGreaterThan(20);
    expect(fleet.whole).toBe(whole);
  });
});

describe("timing the fleet", () => {
  function pace(recording, frames, timeOf, visible = undefined) {
    const meter = new PaceMeter(visible);
    const shown = new Framebuffer(224, 256);
    let index = 0;
    for (const screen of screensOf(recording, frames)) {
      shown.bands.set(screen.bands);
      shown.bands.fill(0, 0, (visible?.x ?? 0) * screen.bandsPerColumn);
      meter.add(shown, timeOf(frames[index], index++));
    }
    return meter.result();
  }

  it("gives the speed of any game at any picture rate, whatever halts the fleet", () => {
    const property = fc.property(
      fc.nat(),
      fc.integer({ min: 3, max: 20 }),
      fc.integer({ min: 1, max: 8 }),
      (seed, tenths, step) => {
        const speed = tenths / 10;
        const found = pace(randomPlay("invaders", 2400, seed), every(step, 600, 2400), (frame) => frame / rate / speed);
        expect(found.speed / speed).toBeCloseTo(1, 2);
      },
    );
    fc.assert(property, { numRuns: 6 });
  });

  it("is not misled by pictures that are repeated and dropped", () => {
    const stuttering = every(1, 760, 1400).map((frame) => frame - (frame % 7 < 3 ? frame % 7 : 0));
    expect(pace(attract, stuttering, (_, index) => index / rate).speed).toBeCloseTo(1, 1);
  });

  it.each([
    ["no fleet", every(2, 0, 600), undefined],
    ["a paused game", Array(100).fill(900), undefined],
    ["a single picture", [900], undefined],
    ["part of a fleet", every(2, 900, 1200), { x: 100, y: 0, width: 124, height: 256 }],
  ])("does not guess at the speed of %s", (_, frames, visible) => {
    expect(pace(attract, frames, (_, index) => index / 30, visible).speed).toBeNull();
  });

  it("notes each change in the fleet, and no more than 1000 however long the clip is", () => {
    const meter = new PaceMeter();
    const screens = [screenAt(attract, 800), screenAt(attract, 1000)];
    for (let index = 0; index < 20; index++) meter.add(screens[index < 15 ? 0 : 1], index);
    expect(meter.result().samples).toMatchObject([{ time: 0, alive: 55 }, { time: 15 }]);
    for (let index = 20; index < 2500; index++) meter.add(screens[index % 2], index);
    const { samples } = meter.result();
    expect(samples.length).toBeLessThanOrEqual(1000);
    expect([samples[0].time, samples.at(-1).time]).toEqual([0, 2499]);
  });
});
