import * as v from "valibot";
import { InputError, quote } from "./input-error.ts";

/** A file's bytes (UTF-8) as text. Text is given back as it is. */
export function textOf(source: Uint8Array | string): string {
  try {
    return typeof source === "string" ? source : new TextDecoder("utf-8", { fatal: true }).decode(source);
  } catch {
    throw new InputError("it is not UTF-8 text; save it as JSON in UTF-8");
  }
}

/** Reads JSON from bytes or text, with or without a byte-order mark. */
export function parseJson(source: Uint8Array | string): unknown {
  if (source.length === 0) throw new InputError("it is empty");
  // Editors leave a byte-order mark in text too, and trim() takes it off.
  const text = textOf(source).trim();
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`it is not valid JSON (${(error as Error).message.replace(/[\s\p{Cc}]+/gu, " ")})`);
  }
}

/** The first field name that stands twice, at any depth. JSON.parse keeps the last of the two without a word. */
export function repeatedName(json: string, mayRepeat: readonly string[] = []): string | undefined {
  const seen = new Set<string>();
  for (const [, name] of json.matchAll(/"([\w-]+)"\s*:/g)) {
    if (seen.has(name) && !mayRepeat.includes(name)) return name;
    seen.add(name);
  }
  return undefined;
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
