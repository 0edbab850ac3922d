import { refuseExistingArt, writeSpriteFolder } from "../../src/art/art-folder.ts";
import type { Role } from "../../src/footage/games/invaders-cells.ts";
import { type Lift, lift } from "../../src/footage/lift.ts";
import { counted } from "../../src/footage/summary.ts";
import { spriteLayout } from "../../src/invaders/sprites.ts";
import { Exit } from "../exit.ts";
import { type FootageOptions, withClip } from "./options.ts";

export interface LiftOptions extends FootageOptions {
  readonly out: string;
  readonly force?: boolean;
}

/** Strip by strip, as in "saucer, shot-rolling (1 3), font (J K 7)". */
function listed(cells: readonly Role[]): string {
  const strips = [...new Set(cells.map(({ name }) => name))].map((name) => {
    const own = cells.filter((cell) => cell.name === name);
    if (own.length === spriteLayout[name].cells) return name;
    return `${name} (${own.map(({ art }) => art.slice(name.length + 1)).join(" ")})`;
  });
  return strips.join(", ");
}

function whyNot({ comparison: { table, alignment, judgement, against } }: Lift): string {
  const run = against.recording ? "the recording" : "attract mode";
  const advice = against.recording
    ? "Check the recording, or lift first from footage of an earlier part of the run and give that art as --roms."
    : "If it shows play, give its inputs with --recording.";
  const { judged, parting } = judgement;
  if (judged === 0) return `Could not find the footage in ${run}. ${advice}`;
  const at = parting?.at ?? judged - 1;
  const time = table.times[table.first + at].toFixed(2);
  const cut = table.clip.timed && at > 0 ? ` --to ${time} takes the art from the part before that.` : "";
  return `Could not follow ${run} past frame ${alignment.frames[at]}. ${advice}${cut}`;
}

export async function liftArt(footage: string, options: LiftOptions): Promise<number> {
  const { out, force } = options;
  refuseExistingArt(out, force);
  const result = await withClip(footage, { ...options, game: "invaders" }, lift);
  if (!result.lifted) {
    console.log(`${whyNot(result)}\nNothing was written.`);
    return Exit.differs;
  }
  const { sprites, seen, changed, unseen } = result.lifted;
  writeSpriteFolder(out, sprites, { force, inputs: [footage, options.recording, options.roms] });
  const { frames } = result.comparison.alignment;
  console.log(`Followed frames ${frames[0]} to ${frames.at(-1)} in ${counted(result.rounds, "round")}.`);
  console.log(`Lifted ${counted(seen.length, "cell")}, of which ${changed.length} differ from the starting art.`);
  if (unseen.length > 0) console.log(`Not seen, and kept from the starting art: ${listed(unseen)}.`);
  console.log(`Wrote the invaders art to ${out}`);
  return Exit.done;
}
