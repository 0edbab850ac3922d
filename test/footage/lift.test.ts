import { describe, expect, it } from "vitest";
import { lift } from "../../src/footage/lift.ts";
import { unwatched } from "../../src/footage/progress.ts";
import { Framebuffer } from "../../src/hardware/framebuffer.ts";
import { attractRecording } from "../../src/machine/recording.ts";
import { readRomImage } from "../../src/machine/rom-image.ts";
import { framesCaught } from "../../tools/fidelity/footage/camera.ts";
import { fromFrame, missingInvader } from "../../tools/fidelity/footage/changes.ts";
import { dice } from "../support/footage.ts";
import { builtInSprites } from "../support/roms.ts";
import { clipOf, game, otherSprites, romsOf } from "./clips.ts";

const truth = otherSprites();
const roms = romsOf(truth);
const recording = game("invaders");
const frames = framesCaught("invaders", 300, 14, 30);
const pixelsOf = (sprites, cells) => cells.map(({ name, index, art }) => [art, `${sprites[name][index].columns}`]);

describe("lifting art", () => {
  it("gives every cell that it saw, and keeps the starting art for the rest", async () => {
    const { lifted, rounds } = await lift(clipOf(recording, frames, { roms }), { recording }, unwatched);
    const { sprites, seen, unseen } = lifted;
    expect(rounds).toBeGreaterThan(1);
    expect(pixelsOf(sprites, seen)).toEqual(pixelsOf(truth, seen));
    expect(pixelsOf(sprites, unseen)).toEqual(pixelsOf(builtInSprites(), unseen));
    expect(seen.map(({ art }) => art)).toEqual(
      expect.arrayContaining(["shield", "invader-explosion", "shot-invader-burst", "shot-rolling 3", "font S"]),
    );
    expect(unseen.map(({ art }) => art)).toEqual(expect.arrayContaining(["saucer", "font Z"]));
  });

  it("outvotes noise, and takes a recording that names the footage's art", async () => {
    const roll = dice(1);
    const change = ({ screen }) => {
      const noisy = new Framebuffer(screen.width, screen.height);
      noisy.bands.set(screen.bands.map((band) => (band && roll() < 0.03 ? band ^ (1 << (roll() * 8)) : band)));
      return noisy;
    };
    const named = { ...recording, roms: readRomImage(roms).checksum };
    const { lifted } = await lift(clipOf(recording, frames, { roms, change }), { recording: named }, unwatched);
    expect(pixelsOf(lifted.sprites, lifted.seen)).toEqual(pixelsOf(truth, lifted.seen));
  });

  it("changes nothing when it starts from the footage's art", async () => {
    const { lifted, rounds } = await lift(clipOf(recording, frames, { roms }), { recording, roms }, unwatched);
    expect([rounds, lifted.changed]).toEqual([1, []]);
  });

  it.each([
    ["another recording", game("invaders", 37), undefined],
    ["attract mode", attractRecording("invaders", 2000), undefined],
    ["a run that it leaves half way", recording, fromFrame(700, missingInvader)],
  ])("gives nothing when the footage is held against %s", async (_, run, change) => {
    const { lifted } = await lift(clipOf(recording, frames, { roms, change }), { recording: run }, unwatched);
    expect(lifted).toBeUndefined();
  });
});
