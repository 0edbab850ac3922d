import { decodeSpriteRom, encodeSpriteRom } from "../hardware/sprite-rom.ts";
import { type Sprites, spriteLayout } from "../invaders/sprites.ts";
import { cabinets } from "../machine/games.ts";
import { readRomImage, writeRomImage } from "../machine/rom-image.ts";
import type { Clip } from "./clip.ts";
import { type Against, type Comparison, compare } from "./compare.ts";
import { type Role, roles } from "./games/invaders-cells.ts";
import { dotsOf, fromDots, toDots } from "./lift/dots.ts";
import { elect, vote } from "./lift/round.ts";
import type { Progress } from "./progress.ts";

export interface Lifted {
  readonly sprites: Sprites;
  readonly seen: readonly Role[];
  /** Those of `seen` that are not as they were at the start. */
  readonly changed: readonly Role[];
  /** These keep the starting art. */
  readonly unseen: readonly Role[];
}

export interface Lift {
  readonly rounds: number;
  /** The clip against the run, with the last art that was tried. */
  readonly comparison: Comparison;
  /** Left out if the run could not be followed to the end of the clip. */
  readonly lifted?: Lifted;
}

/** Each round follows the run past at least one more sprite that collides, and there are fewer of those. */
const mostRounds = 20;

/** Takes Invaders' art out of a clip. Better art follows the run further, so it goes round until nothing changes. */
export async function lift(clip: Clip, against: Against, progress: Progress): Promise<Lift> {
  const { contents } = readRomImage(against.roms ?? cabinets.invaders.builtInRoms);
  const start = toDots(decodeSpriteRom(spriteLayout, contents));
  // A recording may name the art that it was made with, which is the very art that is sought.
  const recording = against.recording && { ...against.recording, roms: undefined };
  let art = start;
  for (let rounds = 1; ; rounds++) {
    const inRound: Progress = (stage, done) => progress(`round ${rounds}: ${stage}`, done);
    const sprites = fromDots(art);
    const roms = writeRomImage("invaders", encodeSpriteRom(spriteLayout, sprites));
    const comparison = await compare(clip, { ...against, recording, roms }, inRound);
    const next = elect(await vote(comparison, art, inRound), start);
    const settled = Buffer.compare(next.art, art) === 0;
    if (!settled && rounds < mostRounds) {
      art = next.art;
      continue;
    }
    const { verdict, judged } = comparison.judgement;
    if (!settled || verdict !== "match" || judged < comparison.alignment.frames.length) return { rounds, comparison };
    const { seen } = next;
    const changed = seen.filter((role) => dotsOf(role).some((dot) => art[dot] !== start[dot]));
    return {
      rounds,
      comparison,
      lifted: { sprites, seen, changed, unseen: roles.filter((role) => !seen.includes(role)) },
    };
  }
}
