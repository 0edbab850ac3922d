import {
  type BigIntStats,
  fstatSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { constants } from "node:os";
import { basename, dirname, join, resolve, sep } from "node:path";
import { InputError } from "../machine/input-error.ts";
import { withFile } from "./system-error.ts";

const drafts = new Set<string>();
let draftsMade = 0;

function removeDraftsOnExit(): void {
  process.on("exit", () => {
    for (const draft of drafts) rmSync(draft, { force: true, recursive: true });
  });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

/**
 * Where an output goes. Its folders may have yet to be made, so ".." is taken by its spelling: the system would find
 * nothing at "new/../game.json", though writing there replaces game.json. Every check must look at this path.
 */
export function destinationOf(path: string): string {
  if (path === "") throw new InputError("an output needs a name");
  if (path === "-") throw new InputError("cannot write -: only --trace goes to standard output; name a file");
  return resolve(path);
}

/**
 * A file that is whole or absent. Write to `draft`, then `commit`; a draft that is not committed goes when the process ends.
 * Ctrl-C is handled on the event loop, so long work must await something now and then.
 */
export class OutputFile {
  /** Beside the file, so that it can be renamed into place. */
  readonly draft: string;
  private readonly target: string;

  constructor(readonly path: string) {
    const destination = destinationOf(path);
    const existing = withFile("write", path, () => statSync(destination, { throwIfNoEntry: false }));
    if (existing?.isDirectory() || path.endsWith("/") || path.endsWith(sep))
      throw new InputError(`cannot write ${path}: it is a folder`);
    if (existing && !existing.isFile()) {
      // A device or pipe, such as /dev/null, must be written to and never replaced.
      this.draft = this.target = destination;
      return;
    }
    this.target = existing ? realpathSync(destination) : destination;
    this.draft = join(dirname(this.target), `.coinop-${process.pid}-${draftsMade}.draft`);
    if (draftsMade++ === 0) removeDraftsOnExit();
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

  /** A descriptor to write to. A stream that opened the draft in its own time could make it again after Ctrl-C. */
  open(): number {
    return withFile("write", this.path, () => openSync(this.draft, "w"));
  }

  commit(): void {
    if (drafts.has(this.draft)) withFile("write", this.path, () => renameSync(this.draft, this.target));
    drafts.delete(this.draft);
  }
}

export function writeOutput(path: string, contents: Uint8Array | string): void {
  new OutputFile(path).write(contents).commit();
}

function statusOf(path: string): BigIntStats | undefined {
  return statSync(path, { throwIfNoEntry: false, bigint: true });
}

function fileNumber({ dev, ino }: BigIntStats): string {
  return `${dev}:${ino}`;
}

/** The same for two names of one file, links included. One that does not exist yet is known by its folder's. */
function identity(path: string): string {
  const found = statusOf(path);
  if (found) return fileNumber(found);
  return dirname(path) === path ? path : `${identity(dirname(path))}/${basename(path)}`;
}

/** Whether an output is the command's own standard output, as "-" and /dev/stdout are. */
export function isStandardOutput(path: string): boolean {
  return path === "-" || identity(destinationOf(path)) === fileNumber(fstatSync(process.stdout.fd, { bigint: true }));
}

/** Refuses an output that is an input, a file of an input folder, or another output. Paths left out are passed over. */
export function refuseOverwrite(
  outputs: readonly (string | undefined)[],
  inputs: readonly (string | undefined)[],
): void {
  const read = new Set(
    inputs.filter((path) => path !== undefined).map((path) => withFile("read", path, () => identity(path))),
  );
  const written = new Set<string>();
  for (const path of outputs.filter((path) => path !== undefined)) {
    const destination = destinationOf(path);
    const file = withFile("write", path, () => identity(destination));
    if (read.has(file) || (statusOf(destination) && read.has(identity(dirname(destination))))) {
      throw new InputError(`${path} is an input of this command; write to another file`);
    }
    if (written.has(file)) throw new InputError(`${path} is named for two outputs`);
    written.add(file);
  }
}
