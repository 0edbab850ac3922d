import * as v from "valibot";
import { InputError, quote } from "./input-error.ts";

/** Reads JSON from a file's bytes (UTF-8, with or without a byte-order mark) or from text. */
export function parseJson(source: Uint8Array | string): unknown {
  try {
    const text = typeof source === "string" ? source : new TextDecoder("utf-8", { fatal: true }).decode(source);
    // Editors leave a byte-order mark in text too, and trim() takes it off.
    return JSON.parse(text.trim());
  } catch (error) {
    if (source.length === 0) throw new InputError("it is empty");
    if (!(error instanceof SyntaxError)) throw new InputError("it is not UTF-8 text; save it as JSON in UTF-8");
    throw new InputError(`it is not valid JSON (${error.message.replace(/[\s\p{Cc}]+/gu, " ")})`);
  }
}

function complaint(issue: v.BaseIssue<unknown>): string {
  if (issue.expected === "never") return "there is no such field";
  return issue.input === undefined ? "this is missing" : `expected ${issue.expected}, but found ${quote(issue.input)}`;
}

/** Checks parsed JSON against a schema, and names the first field that does not fit. */
export function checkShape<Schema extends v.GenericSchema>(schema: Schema, value: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true, message: complaint });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  if (path === null) throw new InputError(issue.message);
  throw new InputError(`${/^[\w.-]{1,40}$/.test(path) ? path : quote(path)}: ${issue.message}`);
}
