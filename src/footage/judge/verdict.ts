import type { Alignment } from "../align/align.ts";
import type { Fault } from "../align/examiner.ts";
import type { LightTable } from "../align/light-table.ts";
import type { Progress } from "../progress.ts";
import { type Art, surveyArt } from "./art.ts";
import { couldBeInputs, showsPlay } from "./inputs.ts";
import { Marker, type Marks } from "./marks.ts";

export type Verdict = "match" | "difference" | "unknown inputs" | "no match";

/** Places count the pictures of the alignment, from 0. */
export interface Judgement {
  readonly verdict: Verdict;
  readonly art: Art;
  readonly marks: Marks;
  /** How many pictures, from the first, the verdict rests on. 0 if the clip's place in the run is not known. */
  readonly judged: number;
  /** The first frame that other art could have changed, if the clip goes that far. */
  readonly driftsFrom: number | undefined;
  /** The place at which the clip parts from the run, whatever the cause, and what is wrong there. */
  readonly parting: { readonly at: number; readonly faults: readonly Fault[] } | undefined;
}

/** Where it cannot be told how far a clip ought to fit, less than this many seconds of it may fit by chance. */
const convincing = 1;

/** What the user has told us. Without a recording, attract mode is only a guess at the inputs. */
export interface Given {
  readonly recording: boolean;
  readonly firstFrame: boolean;
}

export async function judge(
  table: LightTable,
  alignment: Alignment,
  given: Given,
  progress: Progress,
): Promise<Judgement> {
  const { frames } = alignment;
  const { run, times, first, guide } = table;
  const marker = new Marker(table, alignment, given.recording);
  const art = surveyArt(table, alignment);
  const marks = await marker.markAll(art, progress);

  const horizon = run.spotter.driftsFrom(art.shared);
  const beyond = frames.findIndex((frame) => frame >= horizon);
  const end = beyond > 0 ? beyond : frames.length;
  const at = marker.firstWrong(marks, end);
  const parting = at === undefined ? undefined : { at, faults: marker.faultsIn(marker.examine(at), art) };
  const found = { art, marks, parting, driftsFrom: beyond < 0 ? undefined : horizon };
  const agreed = at ?? end;
  const convinces = agreed > 0 && (at === undefined || times[first + at] - times[first] >= convincing);

  if (!given.recording && (parting || beyond >= 0) && (await showsPlay(table, progress))) {
    return { ...found, verdict: "unknown inputs", judged: convinces ? agreed : 0 };
  }
  if (!parting) return { ...found, verdict: "match", judged: end };
  // The clip starts after the run may have drifted. It can still turn out to fit, but it cannot be faulted.
  if (beyond === 0 && convinces) return { ...found, verdict: "match", judged: agreed };
  if (beyond === 0 || (parting.at === 0 && !given.firstFrame && !fitsLater(marks))) {
    return { ...found, verdict: given.recording ? "no match" : "unknown inputs", judged: 0 };
  }
  if (given.recording ? frames[parting.at] >= run.recording.frames : couldBeInputs(guide, parting.faults)) {
    return { ...found, verdict: "unknown inputs", judged: convinces ? agreed : 0 };
  }
  return { ...found, verdict: "difference", judged: end };
}

/** A clip that starts wrong is still in its right place if most of it is right. */
function fitsLater({ wrong }: Marks): boolean {
  return wrong.reduce((sum, one) => sum + one, 0) < wrong.length / 2;
}
