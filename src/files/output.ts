import { mkdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { constants } from "node:os";
import { basename, dirname, join, resolve, sep } from "node:path";
import { InputError } from "../machine/input-error.ts";
import { withFile } from "./system-error.ts";

const drafts = new Set<string>();
let watching = false;

function removeDraftsOnExit(): void {
  if (watching) return;
  watching = true;
  process.on("exit", () => {
    for (const draft of drafts) rmSync(draft, { force: true, recursive: true });
  });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

/**
 * A file that is whole or absent. Write to `draft`, then `commit`; a draft that is not committed goes when the process ends.
 * Ctrl-C is handled on the event loop, so long work must await something now and then.
 */
export class OutputFile {
  /** Beside the file, with the same extension. */
  readonly draft: string;
  private readonly target: string;

  constructor(readonly path: string) {
    if (path === "") throw new InputError("an output file needs a name");
    const existing = withFile("write", path, () => statSync(path, { throwIfNoEntry: false }));
    if (existing?.isDirectory() || path.endsWith("/") || path.endsWith(sep))
      throw new InputError(`cannot write ${path}: it is a folder`);
    if (existing && !existing.isFile()) {
      // A device or pipe, such as /dev/null, must be written to and never replaced.
      this.draft = this.target = path;
      return;
    }
    this.target = existing ? realpathSync(path) : resolve(path);
    this.draft = join(dirname(this.target), `.${process.pid}.${basename(this.target)}`);
    removeDraftsOnExit();
    withFile("write", path, () => {
      mkdirSync(dirname(this.target), { recursive: true });
      writeFileSync(this.draft, "", { mode: existing?.mode });
    });
    drafts.add(this.draft);
  }

  write(contents: Uint8Array | string): this {
    withFile("write", this.path, () => writeFileSync(this.draft, contents));
    return this;
  }

  commit(): void {
    if (drafts.has(this.draft)) withFile("write", this.path, () => renameSync(this.draft, this.target));
    drafts.delete(this.draft);
  }
}

export function writeOutput(path: string, contents: Uint8Array | string): void {
  new OutputFile(path).write(contents).commit();
}

/** The same for two names of one file, links included. */
function identity(path: string): string {
  const found = withFile("read", path, () => statSync(path, { throwIfNoEntry: false, bigint: true }));
  return found ? `${found.dev}:${found.ino}` : resolve(path);
}

/** Refuses an output that is an input, a file of an input folder, or another output. Paths left out are passed over. */
export function refuseOverwrite(
  outputs: readonly (string | undefined)[],
  inputs: readonly (string | undefined)[],
): void {
  const read = new Set(inputs.filter((path) => path !== undefined).map(identity));
  const written = new Set<string>();
  for (const path of outputs.filter((path) => path !== undefined)) {
    const file = identity(path);
    const exists = file !== resolve(path);
    if (read.has(file) || (exists && read.has(identity(dirname(path))))) {
      throw new InputError(`${path} is an input of this command; write to another file`);
    }
    if (written.has(file)) throw new InputError(`${path} is named for two outputs`);
    written.add(file);
  }
}
