import { brokenLimits } from "../../art/sprite-limits.ts";
import { Replay } from "../../machine/replay.ts";
import type { Comparison } from "../compare.ts";
import { type Role, roles } from "../games/invaders-cells.ts";
import type { Progress } from "../progress.ts";
import { Ballot } from "./ballot.ts";
import { dotsOf, fromDots } from "./dots.ts";
import { Lineage } from "./lineage.ts";

/** What one pass over a clip makes of the art. */
export interface Round {
  readonly art: Uint8Array;
  /** The cells that were taken from the footage. */
  readonly seen: readonly Role[];
}

/** Votes in each picture that has its frame's layout, for as long as the clip and the run go together. */
export async function vote(comparison: Comparison, art: Uint8Array, progress: Progress): Promise<Ballot> {
  const { table, against, alignment } = comparison;
  const { frames, fits, lostAt = table.end } = alignment;
  const replay = new Replay(table.run.recording, against.roms);
  const { histories } = new Lineage(replay.machine);
  const ballot = new Ballot(art, table.clip.visible);
  for (let at = 0, picture = table.first; picture < lostAt; at++, picture++) {
    await progress("lifting", at / frames.length);
    // Each frame votes once, however long the footage dwells on it.
    if (!fits[at] || frames[at] < replay.machine.frames) continue;
    ballot.count(histories, replay.runTo(frames[at] + 1).screen, table.clip.reel.picture(picture));
  }
  return ballot;
}

/** Takes each cell from the ballot if it was seen whole and the game can use it, and from `start` if not. */
export function elect({ forLit, forDark }: Ballot, start: Uint8Array): Round {
  const voted = (dot: number): boolean => forLit[dot] + forDark[dot] > 0;
  // The dark margin of a cell may never be drawn.
  const whole = roles.filter(
    (role) => dotsOf(role).some(voted) && dotsOf(role).every((dot) => voted(dot) || !start[dot]),
  );
  const withCells = (cells: readonly Role[]): Uint8Array => {
    const art = start.slice();
    for (const dot of cells.flatMap(dotsOf)) {
      if (forLit[dot] !== forDark[dot]) art[dot] = forLit[dot] > forDark[dot] ? 1 : 0;
    }
    return art;
  };
  const broken = brokenLimits(fromDots(withCells(whole)));
  const seen = whole.filter(
    (role) => !broken.some(({ name, index = role.index }) => name === role.name && index === role.index),
  );
  return { art: withCells(seen), seen };
}
