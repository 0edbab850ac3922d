import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fromUpright, uprightSize } from "../../src/footage/geometry.ts";
import { locate } from "../../src/footage/locate.ts";
import { Framebuffer } from "../../src/hardware/framebuffer.ts";
import { randomPlay } from "../../src/machine/random-play.ts";
import { attractRecording } from "../../src/machine/recording.ts";
import { edgeError } from "../../tools/fidelity/wild.ts";
import { dice, film, footageOf, screenArea, screenAt, windowAround } from "../support/footage.ts";

const attract = (game, frame) => screenAt(attractRecording(game, frame + 1), frame);
const demo = attract("invaders", 900);
const rocks = attract("asteroids", 300);

/** A set whose upright picture has this much room around the playfield. Less than none cuts it off. */
function staged(game, scale, [left, top, right, bottom], { stretch = 1, rotation = 0, ...rest } = {}) {
  const box = {
    x: left,
    y: top,
    width: screenArea[game].width * scale * stretch,
    height: screenArea[game].height * scale,
  };
  const upright = { width: Math.round(left + box.width + right), height: Math.round(top + box.height + bottom) };
  const size = uprightSize(upright, rotation);
  const { x, y, width, height } = fromUpright(box, size, rotation);
  return { game, ...size, playfield: [x, y, width, height], rotation, ...rest };
}

async function expectFound(pictures, set, tolerance = 0.005) {
  const found = await locate(footageOf(pictures));
  expect(found).toMatchObject({ game: set.game, rotation: set.rotation });
  expect(edgeError(found.playfield, set.playfield)).toBeLessThanOrEqual(tolerance);
}

const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((hundredths) => hundredths / 100);
const anyTurn = fc.constantFrom(0, 90, 180, 270);
const room = (least) => fc.tuple(between(0, 40), between(least, 40), between(0, 40), between(least, 40));

describe("finding Invaders", () => {
  it("finds it at any place, scale, stretch and quarter turn", async () => {
    const property = fc.asyncProperty(
      between(1, 3),
      room(0),
      between(0.8, 1.6),
      anyTurn,
      (scale, around, stretch, rotation) => {
        const set = staged("invaders", scale, around, { stretch, rotation });
        return expectFound([film(demo, set)], set);
      },
    );
    await fc.assert(property, { numRuns: 12 });
  });

  it.each([1, 2, 3])("gives whole pixels exactly at %i times", async (scale) => {
    const set = staged("invaders", scale, [7, 31, 2, 5]);
    expect((await locate(footageOf([film(demo, set)]))).playfield).toEqual(set.playfield);
  });

  it.each([
    ["the blank title screen", attract("invaders", 30)],
    ["the score table", attract("invaders", 600)],
    ["a game for two", screenAt(randomPlay("invaders", 3001, 5, undefined, 2), 3000)],
  ])("finds %s inside a window's frame", async (_, screen) => {
    const set = staged("invaders", 1.5, [30, 50, 30, 20]);
    await expectFound([film(screen, { ...set, scenery: windowAround(set.playfield) })], set);
  });

  it("is exact to the pixel in a picture so large that it is searched at half size", async () => {
    const set = staged("invaders", 2, [1111, 301, 1000, 900]);
    expect((await locate(footageOf([film(demo, set)]))).playfield).toEqual(set.playfield);
  });

  it("sees past a backdrop, an overlay, blur and grain", async () => {
    const set = staged("invaders", 2.3, [10, 10, 10, 10], {
      scenery: (x, y) => 45 + 25 * Math.sin(x / 70) + y / 20,
      ink: (_, y) => (y >= 184 ? 150 : 230),
      softness: 2,
      grain: 10,
    });
    await expectFound([film(demo, set)], set);
  });

  it.each([
    ["the bottom third", [0, 0, 0, -170]],
    ["both sides", [-30, 0, -30, 0]],
    ["most of the headings", [0, -28, 0, 0]],
    ["all the lettering", [0, -150, 0, -50]],
  ])("finds it with %s cut off", async (_, around) => {
    const set = staged("invaders", 2, around);
    await expectFound([film(demo, set)], set);
  });
});

describe("finding Asteroids", () => {
  it("finds it at any place, scale, stretch and quarter turn", async () => {
    const property = fc.asyncProperty(
      between(0.4, 0.8),
      room(6),
      between(0.8, 1.3),
      anyTurn,
      (scale, around, stretch, rotation) => {
        const set = staged("asteroids", scale, around, { stretch, rotation });
        return expectFound([film(rocks, set)], set);
      },
    );
    await fc.assert(property, { numRuns: 8 });
  });

  it.each([1, 2])("finds a game for %i in a window, from its scores and ships alone", async (players) => {
    const set = staged("asteroids", 0.6, [20, 50, 20, 20], { ink: () => 120 });
    const screen = screenAt(randomPlay("asteroids", 2001, 3, undefined, players), 2000);
    await expectFound([film(screen, { ...set, scenery: windowAround([20, 42, 614, 476]) })], set, 0.015);
  });
});

describe("a clip", () => {
  it("may be black for most of its length", async () => {
    const set = staged("invaders", 1, [4, 4, 4, 4]);
    const black = film(new Framebuffer(224, 256), set);
    await expectFound([...Array(160).fill(black), ...Array(40).fill(film(demo, set))], set);
  });
});

describe("footage with no game", () => {
  const picture = (lightAt) => ({
    width: 320,
    height: 240,
    light: new Uint8Array(320 * 240).map((_, at) => lightAt(at % 320, Math.floor(at / 320))),
  });
  const roll = dice(1);

  it.each([
    ["black", () => 0],
    ["white", () => 255],
    ["noise", () => 255 * roll()],
    ["stars", () => (roll() < 0.004 ? 255 : 0)],
    ["bars", (x) => 36 * (x >> 5)],
    ["a grid of letter-sized blocks", (x, y) => (x % 8 < 5 && y % 16 < 7 ? 255 : 0)],
    ["clouds", (x, y) => 120 + 60 * Math.sin(x / 9 + Math.sin(y / 13)) + 60 * Math.cos(y / 7 + x / 31)],
  ])("finds none in %s", async (_, lightAt) => {
    expect(await locate(footageOf([picture(lightAt)]))).toBeUndefined();
  });

  it("finds none in pages of text in the game's own lettering", async () => {
    const letters = attract("invaders", 30);
    const property = fc.asyncProperty(fc.nat(), async (seed) => {
      const pick = dice(seed);
      // Any of the five letters of SCORE, or a space.
      const cells = Array.from({ length: 40 * 15 }, () => (pick() < 0.25 ? 0 : 1 + Math.floor(pick() * 5)));
      const page = picture((x, y) => 255 * letters.get(8 * cells[40 * (y >> 4) + (x >> 3)] + (x % 8), y % 16));
      expect(await locate(footageOf([page]))).toBeUndefined();
    });
    await fc.assert(property, { numRuns: 3 });
  });

  it("finds none in a picture of one pixel", async () => {
    expect(await locate(footageOf([{ width: 1, height: 1, light: Uint8Array.of(200) }]))).toBeUndefined();
  });
});

describe("hints", () => {
  const set = staged("invaders", 2, [9, 9, 9, 9], { rotation: 90 });
  const footage = footageOf([film(demo, set)]);

  it("looks only for the game and the rotation that are named", async () => {
    expect(await locate(footage, { game: "asteroids" })).toBeUndefined();
    expect(await locate(footage, { rotation: 0 })).toBeUndefined();
    expect(await locate(footage, { game: "invaders", rotation: 90 })).toMatchObject({ playfield: set.playfield });
  });

  it("keeps a playfield that was measured by eye, and tells its game and rotation", async () => {
    const playfield = [11, 7, 510, 451];
    expect(await locate(footage, { playfield })).toEqual({ game: "invaders", playfield, rotation: 90 });
  });

  it("takes a game and a playfield on trust", async () => {
    const hints = { game: "asteroids", playfield: [0, 0, 400, 300] };
    expect(await locate(footage, hints)).toEqual({ ...hints, rotation: 0 });
  });
});
