import * as v from "valibot";
import { controlNames } from "../hardware/controls.ts";
import type { HighScore, SwitchValues } from "../parts/game.ts";
import { type GameName, gameNamed } from "./games.ts";
import { settleHighScores } from "./high-scores.ts";
import { InputError, quote } from "./input-error.ts";
import { checkShape, parseJson, repeatedName, textOf } from "./json.ts";
import { settleSwitches } from "./switches.ts";
import type { Input } from "./tape.ts";

const recordingFormat = 1;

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

function isFrame(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) <= mostFrames;
}

function notAFrame(value: unknown): string {
  return `${quote(value)} is not a whole number from 0 to ${mostFrames}`;
}

const versioned = v.object({ format: v.number() });

// Strict, since a misspelt field that was passed over would replay a different game.
const fields = v.strictObject({
  format: v.literal(recordingFormat),
  game: v.string(),
  switches: v.optional(v.record(v.string(), v.unknown())),
  roms: v.optional(v.pipe(v.string(), v.regex(/^[0-9a-f]{8}$/, "this is not the checksum of a ROM image"))),
  highScores: v.optional(v.array(v.strictObject({ score: v.number(), initials: v.optional(v.string(), "") }))),
  frames: v.custom<number>(isFrame, ({ input }) => notAFrame(input)),
  // A schema would copy each of what can be millions of inputs, so `checkInputs` looks at them where they are.
  inputs: v.custom<unknown[]>(Array.isArray, "this is a list of [frame, [controls]]"),
});

function faultInInput(input: unknown, frameBefore: number): string | undefined {
  if (!Array.isArray(input) || input.length !== 2 || !Array.isArray(input[1])) return "an input is [frame, [controls]]";
  const [frame, held] = input;
  if (!isFrame(frame)) return notAFrame(frame);
  if (frame <= frameBefore) return `frame ${frame} does not come after frame ${frameBefore}`;
  for (const name of held) {
    if (!controlNames.includes(name))
      return `there is no control ${quote(name)}; the controls are ${controlNames.join(", ")}`;
  }
  return undefined;
}

function checkInputs(list: readonly unknown[]): readonly Input[] {
  const inputs = list as readonly Input[];
  for (let i = 0; i < inputs.length; i++) {
    const fault = faultInInput(inputs[i], i > 0 ? inputs[i - 1][0] : -1);
    if (fault) throw new InputError(`inputs.${i}: ${fault}`);
  }
  return inputs;
}

/** Checks a value that should be a recording, and fills in the switches that it leaves out. */
export function checkRecording(value: unknown): Recording {
  if (!v.is(versioned, value)) throw new InputError('it is not a Coinop recording: it has no "format" number');
  if (value.format > recordingFormat) {
    throw new InputError(
      `it has format ${value.format}, from a newer Coinop; this one reads format ${recordingFormat}`,
    );
  }
  const recording = checkShape(fields, value);
  const { highScores } = recording;
  const game = gameNamed(recording.game);
  return {
    ...recording,
    game,
    switches: settleSwitches(game, recording.switches),
    inputs: checkInputs(recording.inputs),
    ...(highScores && { highScores: settleHighScores(game, highScores) }),
  };
}

/** Reads a recording file, given as bytes or text. */
export function parseRecording(file: Uint8Array | string): Recording {
  if (file.length > largestRecording) throw new InputError(`it is over the limit of ${largestRecording >> 20} MB`);
  const text = textOf(file);
  const recording = checkRecording(parseJson(text));
  const repeated = repeatedName(text, ["score", "initials"]);
  if (repeated) throw new InputError(`the field ${quote(repeated)} is given twice`);
  return recording;
}

/** A run in which nothing is pressed. */
export function attractRecording(game: GameName, frames: number, switches?: SwitchValues): Recording {
  return { format: recordingFormat, game, switches: settleSwitches(game, switches), frames, inputs: [] };
}
