import type { GameName } from "../machine/games.ts";
import { attractRecording, type Recording } from "../machine/recording.ts";
import { type Alignment, align } from "./align/align.ts";
import { LightTable } from "./align/light-table.ts";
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
  const table = new LightTable(clip, runFor(clip.game, recording), roms);
  const alignment = await align(table, progress, firstFrame);
  const given = { recording: recording !== undefined, firstFrame: firstFrame !== undefined };
  return { against, table, alignment, judgement: await judge(table, alignment, given, progress) };
}
