import { readdirSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { decodePng } from "../../art/png.ts";
import { readInput } from "../../files/input.ts";
import { withFile } from "../../files/system-error.ts";
import { InputError, naming, quote } from "../../machine/input-error.ts";
import type { Footage, Picture, Skim } from "./footage.ts";

export const largestPng = 128 << 20;
const madeUpRate = 60;

/** Whatever is transparent is taken to lie on black. */
function readPng(path: string, index: number): Picture {
  const bytes = readInput(path, largestPng);
  const { width, height, data } = naming(path, () => decodePng(bytes));
  const light = new Uint8Array(width * height);
  for (let pixel = 0, at = 0; pixel < light.length; pixel++, at += 4) {
    light[pixel] = (Math.max(data[at], data[at + 1], data[at + 2]) * data[at + 3]) / 255;
  }
  return { index, time: index / madeUpRate, width, height, light };
}

export function openPngs(paths: readonly string[]): Footage {
  const first = readPng(paths[0], 0);
  const { width, height } = first;
  async function* pictures({ start, every }: Skim = { start: 0, every: 1 }): AsyncGenerator<Picture> {
    for (let index = Math.floor(start * (paths.length - 1)); index < paths.length; index += every) {
      const picture = index === 0 ? first : readPng(paths[index], index);
      if (picture.width !== width || picture.height !== height) {
        throw new InputError(
          `${paths[index]} is ${picture.width}x${picture.height}, but the pictures before it are ${width}x${height}`,
        );
      }
      yield picture;
      // Lets Ctrl-C and the progress bar through.
      await setImmediate();
    }
  }
  return { width, height, still: paths.length === 1, timed: false, count: paths.length, pictures };
}

/** The PNGs of a folder in natural order, 2 before 10. Hidden files, and a stray PNG with no number, are left out. */
export function numberedPngs(folder: string): string[] {
  const pngs = withFile("read", folder, () => readdirSync(folder)).filter((name) => /^[^.].*\.png$/is.test(name));
  const names = pngs.length > 1 ? pngs.filter((name) => /\d/.test(name)) : pngs;
  if (names.length === 0) throw new InputError(`${folder}: it has no numbered PNG files`);
  names.sort(new Intl.Collator("en", { numeric: true }).compare);
  const series = (name: string): string => name.toLowerCase().replace(/\d+/g, "0");
  const stranger = names.find((name) => series(name) !== series(names[0]));
  if (stranger !== undefined) {
    throw new InputError(
      `${folder}: ${quote(names[0])} and ${quote(stranger)} are not of one numbered series, so their order is unknown`,
    );
  }
  return names.map((name) => join(folder, name));
}
