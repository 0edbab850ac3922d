import { InputError } from "./input-error.ts";
import { parseJson } from "./json.ts";

export interface Difference {
  readonly field: string;
  /** As JSON, or "nothing". */
  readonly expected: string;
  readonly actual: string;
}

const asText = (value: unknown): string => JSON.stringify(value) ?? "nothing";

/** The fields in which a frame differs from a line of a trace, in the order that the frame has them. */
export function differences(line: string, observation: object): Difference[] {
  if (line === JSON.stringify(observation)) return [];
  const expected = parseJson(line) as Record<string, unknown> | null;
  if (typeof expected?.frame !== "number")
    throw new InputError('it is not a line of a trace: it has no "frame" number');
  const actual = observation as Record<string, unknown>;
  return Object.keys({ ...actual, ...expected })
    .map((field) => ({ field, expected: asText(expected[field]), actual: asText(actual[field]) }))
    .filter(({ expected, actual }) => expected !== actual);
}
