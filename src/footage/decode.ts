import { closeSync, openSync, readSync, statSync } from "node:fs";
import { pngLayout } from "../art/png.ts";
import { readInput } from "../files/input.ts";
import { withFile } from "../files/system-error.ts";
import { InputError, naming } from "../machine/input-error.ts";
import type { Footage, TimeRange } from "./decode/footage.ts";
import { largestPng, numberedPngs, openPngs } from "./decode/png-files.ts";
import { openVideo } from "./decode/video.ts";

export type { Footage, Picture, Skim, TimeRange } from "./decode/footage.ts";

/** Over four and a half hours at 60 a second. */
const mostPictures = 1_000_000;
/** Enough for the signature of every format. */
const peekLength = 32;

const oneImage = (codec: string): string[] => ["-f", "image2", "-pattern_type", "none", "-c:v", codec];

/** Left to guess, ffmpeg goes by an image's name, and reads a "%d" in it as a pattern. */
const imageFormats: readonly (readonly [signature: RegExp, options: string[]])[] = [
  [/^\xff\xd8\xff/, oneImage("mjpeg")],
  [/^RIFF....WEBP/s, oneImage("webp")],
  [/^BM....\0\0/s, oneImage("bmp")],
  [/^(II\*\0|MM\0\*)/, oneImage("tiff")],
  // Delays of a hundredth of a second are meant, not to be stretched to a tenth.
  [/^GIF8/, ["-f", "gif", "-min_delay", "1"]],
];

function peek(path: string, position: number): string {
  return withFile("read", path, () => {
    const file = openSync(path, "r");
    try {
      const bytes = Buffer.alloc(peekLength);
      return bytes.toString("latin1", 0, readSync(file, bytes, 0, peekLength, Math.max(position, 0)));
    } finally {
      closeSync(file);
    }
  });
}

function isAnimated(png: string): boolean {
  const bytes = readInput(png, largestPng);
  return naming(png, () => pngLayout(bytes)).frames > 1;
}

async function open(path: string, range: Required<TimeRange>): Promise<Footage> {
  const { from, to } = range;
  const untimed = (paths: string[]): Footage => {
    if (from > 0 || to < Infinity) throw new InputError(`${path}: PNGs have no times, so a time range does not apply`);
    return openPngs(paths);
  };

  const stats = withFile("read", path, () => statSync(path));
  if (stats.isDirectory()) return untimed(numberedPngs(path));
  if (!stats.isFile()) throw new InputError(`${path}: footage is read more than once, so it must be a file or folder`);
  if (stats.size === 0) throw new InputError(`${path}: the file is empty`);

  const start = peek(path, 0);
  if (start.startsWith("\x89PNG")) return isAnimated(path) ? openVideo(path, ["-f", "apng"], range) : untimed([path]);
  if (start.startsWith("version https://git-lfs")) {
    throw new InputError(`${path}: it is a Git LFS pointer, not footage; run "git lfs pull"`);
  }
  // ffmpeg reads what there is of a GIF without complaint.
  if (start.startsWith("GIF8") && !/\0;[\0\s]*$/.test(peek(path, stats.size - peekLength))) {
    throw new InputError(`${path}: it is cut off or damaged`);
  }
  return openVideo(path, imageFormats.find(([signature]) => signature.test(start))?.[1] ?? [], range);
}

/** Opens a picture, a video or a folder of numbered PNGs. What a file is goes by its contents, not its name. */
export async function openFootage(path: string, { from = 0, to = Infinity }: TimeRange = {}): Promise<Footage> {
  if (!(from >= 0 && to > from)) throw new InputError("a time range must start at 0 or later, and end after it starts");
  const footage = await open(path, { from, to });
  if ((footage.count ?? 0) > mostPictures) {
    throw new InputError(
      `${path}: it has over ${mostPictures.toLocaleString("en")} pictures; give a shorter time range`,
    );
  }
  return footage;
}
