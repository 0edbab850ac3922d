import { statSync } from "node:fs";
import { readInput } from "../files/input.ts";
import { withFile } from "../files/system-error.ts";
import { InputError, naming } from "../machine/input-error.ts";
import { largestRomImage, looksLikeRomImage, readRomImage } from "../machine/rom-image.ts";
import { artIn, buildRomImage, gameOfArt, isArtFile } from "./art-folder.ts";

function isFolder(path: string): boolean {
  return withFile("read", path, () => statSync(path)).isDirectory();
}

/** The bytes of a ROM image, from a file of one or from an art folder. */
export function loadRoms(path: string): Uint8Array {
  if (isFolder(path)) return buildRomImage(path);
  const image = readInput(path, largestRomImage);
  if (!looksLikeRomImage(image)) {
    const remedy = isArtFile(path)
      ? "name the folder that it is in"
      : '"coinop roms import" takes art from a dump of the original';
    throw new InputError(`${path}: it is not a Coinop ROM image or an art folder; ${remedy}`);
  }
  naming(path, () => readRomImage(image));
  return image;
}

/** The files that `loadRoms` reads. An art folder may hold others. */
export function filesOfRomSet(path: string): string[] {
  return isFolder(path) ? [...artIn(path, gameOfArt(path)).values()] : [path];
}
