import { describe, expect, it } from "vitest";
import { Board } from "../../src/hardware/board.ts";
import { Beam } from "../../src/invaders/beam.ts";
import { invaders } from "../../src/invaders/cabinet.ts";
import { Canvas } from "../../src/invaders/canvas.ts";
import { World } from "../../src/invaders/world.ts";
import { litPixels } from "../support/pixels.ts";
import { builtInSprites } from "../support/roms.ts";
import { dodging, Table } from "./table.ts";

/** Shoots the saucer down with that shot of the wave, and lets it burn out. */
function shootDown(shot) {
  const canvas = new Canvas(builtInSprites());
  const { saucer, players } = new World(new Board(invaders.clock), canvas, {}, 0, () => {});
  for (let earlier = 1; earlier < shot; earlier++) saucer.countShot();
  saucer.serve(Beam.top);
  saucer.hit = true;
  saucer.countShot();
  for (let event = 0; saucer.onScreen; event++) saucer.serve(event % 2 ? Beam.top : Beam.mid);
  return { prize: players.pendingPoints, screen: canvas.screen };
}

describe("the saucer", () => {
  it("pays 300 for the 8th shot and for every 15th after it", () => {
    const shots = Array.from({ length: 60 }, (_, i) => i + 1);
    expect(shots.filter((shot) => shootDown(shot).prize === 300)).toEqual([8, 23, 38, 53]);
    expect(new Set(shots.map((shot) => shootDown(shot).prize))).toEqual(new Set([50, 100, 150, 300]));
  });

  it("leaves nothing on the screen", () => {
    expect(litPixels(shootDown(1).screen).size).toBe(0);
  });

  it("comes about 26 seconds after the fleet's first drop, and crosses with its siren on", () => {
    const table = new Table().start();
    table.playUntil(({ fleet }) => fleet?.[1] === 136, dodging);
    const wait = table.playUntil(({ saucer }) => saucer, dodging).length;
    expect(wait).toBeGreaterThan(1536);
    expect(wait).toBeLessThan(1536 + 150);
    const crossing = table.playUntil(({ saucer }) => !saucer, dodging).slice(1, -1);
    expect([crossing[0].saucer[0] < 16, crossing.at(-1).saucer[0]]).toEqual([true, 191]);
    expect(crossing.every(({ sounds }) => sounds & 1)).toBe(true);
  });
});
