import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { readInput } from "../files/input.ts";
import { withFile } from "../files/system-error.ts";
import { crc32 } from "../hardware/crc32.ts";
import { InputError, naming, quote } from "../machine/input-error.ts";

/** A file of a dump. */
export interface DumpFile {
  /** The folders that it is in, and then its name. */
  readonly path: readonly string[];
  readonly size: number;
  /** Only a file of a chip's size is read. */
  readonly bytes?: Uint8Array;
}

export const chipBytes = 2048;

/** In address order. */
export const chipNames = ["invaders.h", "invaders.g", "invaders.f", "invaders.e"] as const;

const largestZip = 32 << 20;
const mostFiles = 2000;
/** Room for a set merged with dozens of clones. */
const mostChips = 250;
/** Packing adds a few bytes at worst. */
const largestPackedChip = chipBytes + 64;
const tooManyFiles = `it is over the limit of ${mostFiles} files`;

function isZip(bytes: Buffer): boolean {
  return bytes.toString("latin1", 0, 2) === "PK";
}

/** fflate checks no checksum and shows none, but a file's own is in the zip's directory if it came out whole. */
function cameOutWhole(bytes: Uint8Array, zip: Buffer): boolean {
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32LE(crc32(bytes));
  return zip.lastIndexOf(checksum) >= 0;
}

/** Unpacks nothing but chips, each from a few kilobytes, so a zip bomb costs little time and no memory. */
export function filesOfZip(zip: Buffer): DumpFile[] {
  if (zip.length === 0) throw new InputError("the file is empty");
  if (!isZip(zip))
    throw new InputError("it is not a zip file, a folder or an 8 KB program; unpack any other archive first");
  const sizes: [name: string, size: number][] = [];
  let chipCount = 0;
  let chips: Record<string, Uint8Array>;
  try {
    chips = unzipSync(zip, {
      filter({ name, size, originalSize }): boolean {
        if (sizes.push([name, originalSize]) > mostFiles) throw new InputError(tooManyFiles);
        if (originalSize !== chipBytes) return false;
        if (++chipCount > mostChips)
          throw new InputError(`it is over the limit of ${mostChips} files of a chip's size`);
        return size <= largestPackedChip;
      },
    });
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError("the zip is damaged, cut off, encrypted or packed in an unusual way; try it unpacked");
  }
  return sizes.map(([name, size]) => {
    const bytes = size === chipBytes ? chips[name] : undefined;
    if (size === chipBytes && !(bytes?.length === chipBytes && cameOutWhole(bytes, zip))) {
      throw new InputError(`the zip is damaged or encrypted: ${quote(name)} does not match its checksum`);
    }
    return { path: name.split(/[/\\]/), size, bytes };
  });
}

/** Looks one folder down as well, since unpacking a zip often makes one. */
function filesOfFolder(folder: string): DumpFile[] {
  const files: DumpFile[] = [];
  let seen = 0;
  const look = (within: readonly string[]): void => {
    for (const name of readdirSync(join(folder, ...within))) {
      if (++seen > mostFiles) throw new InputError(`${folder}: ${tooManyFiles}`);
      const path = [...within, name];
      const file = join(folder, ...path);
      const found = statSync(file, { throwIfNoEntry: false });
      if (found?.isDirectory() && within.length === 0 && !name.startsWith(".")) look(path);
      if (!found?.isFile()) continue;
      files.push({ path, size: found.size, bytes: found.size === chipBytes ? readInput(file, largestZip) : undefined });
    }
  };
  withFile("read", folder, () => look([]));
  return files;
}

/** Many emulators want the chips joined in one file. */
function filesOfProgram(program: Buffer): DumpFile[] {
  return chipNames.map((name, at) => ({
    path: [name],
    size: chipBytes,
    bytes: program.subarray(at * chipBytes, (at + 1) * chipBytes),
  }));
}

export function filesOfDump(path: string): DumpFile[] {
  if (withFile("read", path, () => statSync(path)).isDirectory()) return filesOfFolder(path);
  const bytes = readInput(path, largestZip);
  const joined = bytes.length === chipNames.length * chipBytes && !isZip(bytes);
  return joined ? filesOfProgram(bytes) : naming(path, () => filesOfZip(bytes));
}
