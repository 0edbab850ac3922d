import { compare } from "../../src/footage/compare.ts";
import { findingsOf } from "../../src/footage/findings.ts";
import { unwatched } from "../../src/footage/progress.ts";
import { summarise } from "../../src/footage/summary.ts";
import { Framebuffer } from "../../src/hardware/framebuffer.ts";
import { encodeSpriteRom } from "../../src/hardware/sprite-rom.ts";
import { spriteLayout } from "../../src/invaders/sprites.ts";
import { attractRecording } from "../../src/machine/recording.ts";
import { Replay } from "../../src/machine/replay.ts";
import { writeRomImage } from "../../src/machine/rom-image.ts";
import { builtInSprites } from "../support/roms.ts";

/** A one-player game in which the player sweeps from side to side, firing every `period` frames. */
export function game(name, period = 50, frames = 2000) {
  const inputs = [
    [20, ["coin"]],
    [25, []],
    [70, ["start1"]],
    [75, []],
  ];
  for (let frame = 300, shot = 0; frame < frames; frame += period, shot++) {
    const steering = shot % 4 < 2 ? "right" : "left";
    inputs.push([frame, [steering, "fire"]], [frame + 5, [steering]]);
  }
  return { ...attractRecording(name, frames, name === "asteroids" ? { rules: "arcade" } : {}), inputs };
}

/** Another Invaders set within the limits: the built-in art upside down, but for the shot. */
export function otherSprites() {
  const sprites = builtInSprites();
  for (const { name, height, columns } of Object.values(sprites).flat()) {
    const flipped = (pixels) => Number.parseInt([...pixels.toString(2).padStart(height, "0")].reverse().join(""), 2);
    // A glyph's top row stays dark, as the playfield is measured by the lettering.
    if (name !== "shot-player") columns.set(columns.map((pixels) => flipped(name === "font" ? pixels >> 1 : pixels)));
  }
  return sprites;
}

export const romsOf = (sprites) => writeRomImage("invaders", encodeSpriteRom(spriteLayout, sprites));

/** A clip as perfect reading would give it. A frame of null is a black picture. */
export function clipOf(recording, frames, { rate = 30, roms = undefined, change = ({ screen }) => screen } = {}) {
  const replay = new Replay(recording, roms);
  const { width, height } = replay.machine.screen;
  const screens = frames.map((frame) => {
    const screen = new Framebuffer(width, height);
    if (frame !== null) screen.bands.set(change(replay.runTo(frame + 1)).bands);
    return screen;
  });
  return {
    game: recording.game,
    playfield: [0, 0, width, height],
    playfieldGiven: true,
    rotation: 0,
    reel: { width, height, times: frames.map((_, picture) => picture / rate), picture: (index) => screens[index] },
    brightness: frames.map((frame) => (frame === null ? 0 : 255)),
    visible: { x: 0, y: 0, width, height },
    coarseness: 1,
    timed: true,
    pace: undefined,
  };
}

/** The findings, and the plain lines as `text`. */
export async function compared(clip, against = {}) {
  const findings = findingsOf(await compare(clip, against, unwatched));
  return { ...findings, text: summarise(findings, against).join("\n") };
}
