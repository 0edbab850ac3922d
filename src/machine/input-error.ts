/** Something a user gave us cannot be used. The message is one line, written for that user. */
export class InputError extends Error {
  override readonly name = "InputError";
}

const longestQuote = 40;

/** A user's value as it goes into a message: quoted, on one line and short. */
export function quote(value: unknown): string {
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "a list" : "an object";
  const text = typeof value === "string" ? JSON.stringify(value.slice(0, longestQuote)) : String(value);
  return typeof value === "string" && value.length > longestQuote ? `${text}...` : text;
}

/** Runs `read`, and puts the name of what was being read in front of any complaint. */
export function naming<T>(source: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${source}: ${error.message}`) : error;
  }
}
