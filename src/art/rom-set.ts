import { statSync } from "node:fs";
import { readInput } from "../files/input.ts";
import { withFile } from "../files/system-error.ts";
import { InputError, naming } from "../machine/input-error.ts";
import { largestRomImage, looksLikeRomImage, readRomImage } from "../machine/rom-image.ts";
import { buildRomImage } from "./art-folder.ts";

/** The bytes of a ROM image, from a file of one or from an art folder. */
export function loadRoms(path: string): Uint8Array {
  if (withFile("read", path, () => statSync(path)).isDirectory()) return buildRomImage(path);
  const image = readInput(path, largestRomImage);
  if (!looksLikeRomImage(image)) {
    throw new InputError(
      `${path}: it is not a Coinop ROM image or an art folder; "coinop roms import" takes art from a dump of the original`,
    );
  }
  naming(path, () => readRomImage(image));
  return image;
}
