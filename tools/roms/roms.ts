import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { buildRomImage, writeArtFolder, writeSpriteFolder } from "../../src/art/art-folder.ts";
import { filesOfRomSet, loadRoms } from "../../src/art/rom-set.ts";
import { readInput } from "../../src/files/input.ts";
import { OutputFile, refuseOverwrite } from "../../src/files/output.ts";
import { cabinets, gameNames, isGameName } from "../../src/machine/games.ts";
import { InputError, naming, quote } from "../../src/machine/input-error.ts";
import { largestRomImage, looksLikeRomImage, readRomImage } from "../../src/machine/rom-image.ts";
import { Exit } from "../exit.ts";

interface ArtOptions {
  readonly out: string;
  readonly force?: boolean;
  readonly fill?: boolean;
}

/** The folder named, or else each game's in roms/: the current folder's roms/ if it has one, or the package's own. */
function artFolders(art: string | undefined): string[] {
  if (art !== undefined) return [art];
  // This runs from the bundle in dist/command.
  const roms = existsSync("roms") ? "roms" : fileURLToPath(new URL("../../roms", import.meta.url));
  const expected = gameNames.map((game) => join(roms, game));
  const folders = expected.filter((folder) => existsSync(folder));
  if (folders.length === 0) throw new InputError(`there is no art at ${expected.join(" or ")}; name an art folder`);
  return folders;
}

function imageBeside(folder: string): string {
  const named = /^\.*$/.test(basename(folder)) ? resolve(folder) : folder;
  return join(named, "..", `${basename(named)}.rom`);
}

function imageAt(path: string): Buffer | undefined {
  return existsSync(path) ? readInput(path, largestRomImage) : undefined;
}

/** Dumps of the original often go by the very name that an image would take. */
function refuseForeignFile(path: string): void {
  const old = imageAt(path);
  if (old?.length && !looksLikeRomImage(old)) {
    throw new InputError(`${path} exists and is not a Coinop ROM image; name the file to write with --out`);
  }
}

function describe(image: Uint8Array): string {
  const { game, checksum } = readRomImage(image);
  return `${game} ROMs ${checksum}`;
}

function upToDate(path: string, image: Uint8Array): string {
  return `${path} is up to date: ${describe(image)}`;
}

export function build(art: string | undefined, out: string | undefined): void {
  if (art === undefined && out !== undefined) {
    throw new InputError("--out needs an art folder to build, as in: coinop roms build my-art --out my-art.rom");
  }
  const drafts = artFolders(art).map((folder) => {
    const image = buildRomImage(folder);
    const path = out ?? imageBeside(folder);
    refuseOverwrite([path], filesOfRomSet(folder));
    if (art !== undefined && out === undefined) refuseForeignFile(path);
    // An installed package's own images are fresh, and its folder is often read-only.
    const fresh = art === undefined && imageAt(path)?.equals(image);
    return { path, image, file: fresh ? undefined : new OutputFile(path).write(image) };
  });
  for (const { path, image, file } of drafts) {
    file?.commit();
    console.log(file ? `Wrote ${path}: ${describe(image)}` : upToDate(path, image));
  }
}

export function check(art: string | undefined): void {
  for (const folder of artFolders(art)) {
    const image = buildRomImage(folder);
    const path = imageBeside(folder);
    const old = imageAt(path);
    if (old?.equals(image)) {
      console.log(upToDate(path, image));
    } else {
      const remedy = art === undefined ? "coinop roms build" : `coinop roms build ${art}`;
      console.log(`${path} is ${old ? "stale" : "missing"}; "${remedy}" makes it`);
      process.exitCode = Exit.differs;
    }
  }
}

export function exportArt(set: string, { out, force, fill }: ArtOptions): void {
  const builtIn = isGameName(set);
  if (!builtIn && !existsSync(set)) {
    throw new InputError(`there is no game, file or folder ${quote(set)}; the games are ${gameNames.join(", ")}`);
  }
  const { game, contents } = readRomImage(builtIn ? cabinets[set].builtInRoms : loadRoms(set));
  try {
    const { length } = writeArtFolder(out, game, contents, { force, fill, inputs: builtIn ? [] : [set] });
    console.log(`Wrote ${length} ${length === 1 ? "file" : "files"} of ${game} art to ${out}`);
  } catch (error) {
    throw error instanceof RangeError ? new InputError(`${set}: the ROM image is damaged: ${error.message}`) : error;
  }
}

export async function importArt(dump: string, { out, force }: ArtOptions): Promise<void> {
  // These bring in the zip reader, which no other subcommand needs.
  const { filesOfDump } = await import("../../src/art/dump-files.ts");
  const { readDump } = await import("../../src/art/dump.ts");
  const files = filesOfDump(dump);
  const { sprites, unfamiliar } = naming(dump, () => readDump(files));
  writeSpriteFolder(out, sprites, { force });
  if (unfamiliar.length > 0) {
    console.error(`Not the usual checksum: ${unfamiliar.join(", ")}. The art may not be the original's.`);
  }
  console.log(`Wrote the invaders art of ${dump} to ${out}`);
}
