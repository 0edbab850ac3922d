import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { openFootage } from "../../src/footage/decode.ts";
import { locate } from "../../src/footage/locate.ts";
import { Reducer } from "../../src/footage/reduce.ts";
import { attractRecording } from "../../src/machine/recording.ts";
import { scratchFolder } from "../support/command.ts";
import { needsFfmpeg } from "../support/ffmpeg.ts";
import { film, h264, screenAt, screensOf, writeVideo } from "../support/footage.ts";

const demo = screenAt(attractRecording("invaders", 901), 900);

function reduced(screen, set) {
  const reducer = new Reducer({ rotation: 0, ...set }, set.width, set.height);
  return { screen: reducer.reduce(film(screen, set)), visible: reducer.visible };
}

function litPixels(screen) {
  const lit = [];
  for (let x = 0; x < screen.width; x++) for (let y = 0; y < screen.height; y++) if (screen.get(x, y)) lit.push([x, y]);
  return lit;
}

const unmatched = (a, b) => litPixels(a).filter(([x, y]) => !b.get(x, y)).length;
const wrongPixels = (a, b) => unmatched(a, b) + unmatched(b, a);

describe("reducing Invaders", () => {
  it("gives the true screen at any scale from 2, any offset and any quarter turn", () => {
    const size = fc.integer({ min: 512, max: 760 });
    const offset = fc.integer({ min: 0, max: 99 }).map((tenths) => tenths / 10);
    const turn = fc.constantFrom(0, 90, 180, 270);
    const property = fc.property(offset, offset, size, size, turn, (x, y, width, height, rotation) => {
      const set = { game: "invaders", width: 770, height: 770, playfield: [x, y, width, height], rotation };
      expect(wrongPixels(reduced(demo, set).screen, demo)).toBe(0);
    });
    fc.assert(property, { numRuns: 10 });
  });

  it("keeps what an overlay dims, and leaves out a backdrop", () => {
    const set = { game: "invaders", width: 448, height: 512, playfield: [0, 0, 448, 512] };
    const dressed = {
      ...set,
      ink: (_, y) => (y >= 184 ? 140 : 255),
      scenery: (x, y) => 20 + x / 20 + y / 20,
      grain: 8,
    };
    expect(wrongPixels(reduced(demo, dressed).screen, demo)).toBe(0);
  });

  it("lights nothing for a dark, grainy picture", () => {
    const set = {
      game: "invaders",
      width: 224,
      height: 256,
      playfield: [0, 0, 224, 256],
      scenery: () => 16,
      grain: 20,
    };
    expect(litPixels(reduced(demo, { ...set, ink: () => 0 }).screen)).toEqual([]);
  });

  it("says what part is in view, and leaves the rest dark", () => {
    const { screen, visible } = reduced(demo, {
      game: "invaders",
      width: 300,
      height: 400,
      playfield: [-40, -60, 448, 512],
    });
    expect(visible).toEqual({ x: 20, y: 30, width: 150, height: 200 });
    expect(litPixels(screen)).toEqual(litPixels(demo).filter(([x, y]) => x >= 20 && x < 170 && y >= 30 && y < 230));
  });

  it("gives a dark screen for a playfield that is wholly outside the picture", () => {
    const { screen } = reduced(demo, { game: "invaders", width: 50, height: 50, playfield: [900, 900, 224, 256] });
    expect(litPixels(screen)).toEqual([]);
  });
});

describe("reducing Asteroids", () => {
  it.each([
    [0.45, 110],
    [0.61, 110],
    [1, 110],
    [0.61, 50],
  ])("keeps dim lines where they are, and adds none, at a scale of %f and a level of %i", (scale, level) => {
    const rocks = screenAt(attractRecording("asteroids", 301), 300);
    const playfield = [5, 8, 1024 * scale, 768 * scale];
    const set = {
      game: "asteroids",
      width: 1040,
      height: 790,
      playfield,
      ink: () => level,
      scenery: () => 12,
      grain: 6,
    };
    const { screen } = reduced(rocks, set);
    const nearby = [-2, -1, 0, 1, 2];
    const strays = (a, b) =>
      litPixels(a).filter(([x, y]) => !nearby.some((i) => nearby.some((j) => b.get(x + i, y + j))));
    expect(strays(screen, rocks)).toEqual([]);
    // In small lettering a faint stroke between two bright ones can be lost.
    expect(strays(rocks, screen).length).toBeLessThan(litPixels(rocks).length / 100);
  });
});

needsFfmpeg("from a file to screens", () => {
  it("finds and reduces H.264 with next to no wrong pixels", async () => {
    const frames = [880, 885, 890, 895, 900, 905];
    const recording = attractRecording("invaders", 906);
    const set = { game: "invaders", width: 640, height: 600, playfield: [96.5, 7, 443, 580] };
    const pictures = Array.from(screensOf(recording, frames), (screen) => film(screen, set));
    const footage = await openFootage(writeVideo(`${scratchFolder()}/clip.mp4`, pictures, 12, h264));
    const reducer = new Reducer(await locate(footage), footage.width, footage.height);
    const truth = screensOf(recording, frames);
    const wrong = [];
    for await (const picture of footage.pictures())
      wrong.push(wrongPixels(reducer.reduce(picture), truth.next().value));
    expect(wrong).toHaveLength(frames.length);
    expect(Math.max(...wrong)).toBeLessThanOrEqual(3);
  });
});
