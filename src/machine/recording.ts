import * as v from "valibot";
import { controlNames } from "../hardware/controls.ts";
import type { HighScore, SwitchValues } from "../parts/game.ts";
import { type GameName, gameNamed } from "./games.ts";
import { settleHighScores } from "./high-scores.ts";
import { InputError, quote } from "./input-error.ts";
import { checkShape, parseJson } from "./json.ts";
import { settleSwitches } from "./switches.ts";
import type { Input } from "./tape.ts";

export const recordingFormat = 1;

/** About 19 days of play. */
export const mostFrames = 100_000_000;

/** In bytes. A day of busy play takes about 40 MB. */
export const largestRecording = 128 << 20;

/** A run from power-on: all that it started from, and every change of the controls. */
export interface Recording {
  readonly format: typeof recordingFormat;
  readonly game: GameName;
  readonly switches: SwitchValues;
  /** The checksum of the ROM image it was made with. Without one it replays with any. */
  readonly roms?: string;
  readonly highScores?: readonly HighScore[];
  readonly frames: number;
  readonly inputs: readonly Input[];
}

const notAFrame = (issue: v.BaseIssue<unknown>): string =>
  `${quote(issue.input)} is not a whole number from 0 to ${mostFrames}`;
const frameNumber = v.message(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(mostFrames)), notAFrame);
const control = v.picklist(
  controlNames,
  (issue) => `there is no control ${quote(issue.input)}; the controls are ${controlNames.join(", ")}`,
);

const versioned = v.object({ format: v.number() });

// Strict, since a misspelt field that was passed over would replay a different game.
const fields = v.strictObject({
  format: v.literal(recordingFormat),
  game: v.string(),
  switches: v.optional(v.record(v.string(), v.unknown())),
  roms: v.optional(v.pipe(v.string(), v.regex(/^[0-9a-f]{8}$/, "this is not the checksum of a ROM image"))),
  highScores: v.optional(v.array(v.strictObject({ score: v.number(), initials: v.optional(v.string(), "") }))),
  frames: frameNumber,
  inputs: v.array(v.strictTuple([frameNumber, v.array(control)], "an input is [frame, [controls]]")),
});

/** Checks a value that should be a recording, and fills in the switches that it leaves out. */
export function checkRecording(value: unknown): Recording {
  if (!v.is(versioned, value)) throw new InputError('it is not a Coinop recording: it has no "format" number');
  if (value.format > recordingFormat) {
    throw new InputError(
      `it has format ${value.format}, from a newer Coinop; this one reads format ${recordingFormat}`,
    );
  }
  const recording = checkShape(fields, value);
  const { inputs, highScores } = recording;
  const early = inputs.findIndex(([frame], i) => i > 0 && frame <= inputs[i - 1][0]);
  if (early > 0) {
    throw new InputError(
      `inputs.${early}: frame ${inputs[early][0]} does not come after frame ${inputs[early - 1][0]}`,
    );
  }
  const game = gameNamed(recording.game);
  return {
    ...recording,
    game,
    switches: settleSwitches(game, recording.switches),
    ...(highScores && { highScores: settleHighScores(game, highScores) }),
  };
}

/** Reads a recording file, given as bytes or text. */
export function parseRecording(file: Uint8Array | string): Recording {
  if (file.length > largestRecording) throw new InputError(`it is over the limit of ${largestRecording >> 20} MB`);
  return checkRecording(parseJson(file));
}

/** A run in which nothing is pressed. */
export function attractRecording(game: GameName, frames: number, switches?: SwitchValues): Recording {
  return { format: recordingFormat, game, switches: settleSwitches(game, switches), frames, inputs: [] };
}
