import { recut, withNoHints, withTheirRuns, withWrongRuns } from "./footage/captures.ts";
import { changed } from "./footage/changed.ts";
import { lifted } from "./footage/lift.ts";
import { badFiles, timeAndMemory } from "./footage/limits.ts";
import { table } from "./footage/table.ts";

/** `coinop compare` and `coinop roms lift`, run as a user would. */
export const footageChecks = {
  compare: table("each capture, with its recording and the reference art", withTheirRuns),
  "compare-wrong": table("each capture, with the wrong recording", withWrongRuns),
  "compare-changed": table("our frames with one thing changed, after H.264", changed),
  "compare-own-art": table("attract mode, with our art and no hints", withNoHints),
  "compare-recut": table("the captures cut, retimed, rescaled and encoded again", recut),
  "compare-bad-files": table("files that are not whole footage", badFiles),
  "compare-limits": table("time and memory", timeAndMemory),
  lift: table("lifting from one clip after another", lifted),
};
