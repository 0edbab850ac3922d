import type { GameName } from "../machine/games.ts";
import { attractRecording, type Recording } from "../machine/recording.ts";
import { type Alignment, align } from "./align/align.ts";
import { LightTable } from "./align/light-table.ts";
import { withTrueHeight } from "./align/stretch.ts";
import type { Clip } from "./clip.ts";
import { guides } from "./games/guides.ts";
import { type Judgement, judge } from "./judge/verdict.ts";
import type { Progress } from "./progress.ts";

/** Our side of a comparison. */
export interface Against {
  /** Attract mode if left out. */
  readonly recording?: Recording;
  /** The bytes of a ROM image. The project's own art if left out. */
  readonly roms?: Uint8Array;
  /** Our frame for the first picture. It is searched for if left out. */
  readonly firstFrame?: number;
}

/** A clip, lined up with a run as well as it can be, and judged. */
export interface Comparison {
  readonly against: Against;
  readonly table: LightTable;
  readonly alignment: Alignment;
  readonly judgement: Judgement;
}

/** The run that footage of the original is held against. */
function runFor(game: GameName, recording: Recording | undefined): Recording {
  const { attractFrames, switches } = guides[game];
  const run = recording ?? attractRecording(game, attractFrames);
  return { ...run, switches: { ...run.switches, ...switches } };
}

export async function compare(clip: Clip, against: Against, progress: Progress): Promise<Comparison> {
  const { recording, roms, firstFrame } = against;
  const run = runFor(clip.game, recording);
  const lineUp = async (clip: Clip): Promise<{ table: LightTable; alignment: Alignment; fitted: number }> => {
    const table = new LightTable(clip, run, roms);
    const alignment = await align(table, progress, firstFrame);
    return { table, alignment, fitted: alignment.fits.filter(Boolean).length };
  };
  const asRead = await lineUp(clip);
  const mendedClip = withTrueHeight(asRead.table, asRead.alignment);
  const mended = mendedClip && (await lineUp(mendedClip));
  const { table, alignment } = mended && mended.fitted >= asRead.fitted ? mended : asRead;
  const given = { recording: recording !== undefined, firstFrame: firstFrame !== undefined };
  return { against, table, alignment, judgement: await judge(table, alignment, given, progress) };
}
