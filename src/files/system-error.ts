import { getSystemErrorMap } from "node:util";
import { InputError } from "../machine/input-error.ts";

/** Runs file work, and turns what the system refuses (no such file, a full disk) into a message for the user. */
export function withFile<T>(verb: "read" | "write", path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw explained(verb, path, error);
  }
}

export function explained(verb: "read" | "write", path: string, error: unknown): unknown {
  const { code, errno = 0 } = error as NodeJS.ErrnoException;
  // The system's own words for this one are "illegal operation on a directory".
  const reason = code === "EISDIR" ? "it is a folder" : getSystemErrorMap().get(errno)?.[1];
  return reason ? new InputError(`cannot ${verb} ${path}: ${reason}`) : error;
}
