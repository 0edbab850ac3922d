import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { mostPngPixels } from "../../art/png.ts";
import { InputError } from "../../machine/input-error.ts";
import { FfmpegRun } from "./ffmpeg-run.ts";

/** Formats with no index, in which a seek lands after the time asked for. They are read from the start. */
const unindexed = ["mpegts", "mpeg", "h264", "hevc"];
/** Only formats that hold their own pictures. A playlist could name other files, or the network. */
const formats = [...unindexed, "mov,matroska,avi,flv,ogg,asf,nut,yuv4mpegpipe,gif,apng,image2"].join();

/** A decoder's or a format's own lines start with its name in brackets. Others may quote the file's name or title. */
export const cutOffLine = /^\[.*(ended prematurely|partial file|Packet corrupt|moov atom not found|overread)/;
export const cutOff = "it is cut off or damaged";

/** Puts each picture's size and time in the log. */
export const logPictures = "showinfo=checksum=0";
export const pictureLine = /\bn: *\d+ pts: *(?<time>\S+) .* fmt:(?<format>\w+) .* s:(?<width>\d+)x(?<height>\d+) /;
const withAlpha = /^(pal8|ya\d|yuva|gbrap|argb|abgr|rgba|bgra)/;

export interface Shape {
  readonly width: number;
  readonly height: number;
  readonly alpha: boolean;
  readonly seekable: boolean;
}

export interface Survey {
  /** Pictures in the time range. */
  readonly count: number;
  /** The time of the file's last picture. */
  readonly last: number;
}

/** A file that ffmpeg reads: a video, a GIF or a still that is not a PNG. */
export class VideoFile {
  /** `format` is the options that tell ffmpeg what the file is, where it should not guess. */
  constructor(
    private readonly path: string,
    private readonly format: readonly string[],
  ) {}

  /** The arguments that open its first video stream, and nothing else. */
  input(): string[] {
    return [
      ...["-protocol_whitelist", "file", "-format_whitelist", formats, "-max_pixels", `${mostPngPixels}`],
      ...[...this.format, "-reinit_filter", "0", "-i", `file:${resolve(this.path)}`, "-map", "0:V:0"],
    ];
  }

  refusal(reason: string): InputError {
    return new InputError(`${this.path}: ${reason}`);
  }

  /** Decodes the first picture. */
  async shape(): Promise<Shape> {
    let shape: Shape | undefined;
    let container: string | undefined;
    let reason = "it is not a video or picture in a format that can be read";
    const run = new FfmpegRun([...this.input(), "-vf", logPictures, "-frames:v", "1", "-f", "null", "-"], (line) => {
      container ??= /^Input #0, (\w+)/.exec(line)?.[1];
      const { format, width, height } = pictureLine.exec(line)?.groups ?? {};
      if (format) {
        const seekable = !unindexed.includes(container ?? "");
        shape ??= { width: Number(width), height: Number(height), alpha: withAlpha.test(format), seekable };
      } else if (/exceeds specified max pixel/.test(line)) {
        reason = `its pictures are over the limit of ${mostPngPixels.toLocaleString("en")} pixels`;
      } else if (/matches no streams/.test(line)) reason = "it has no pictures";
      else if (cutOffLine.test(line)) reason = cutOff;
    });
    await run.succeeded();
    if (!shape) throw this.refusal(reason);
    return shape;
  }

  /** Goes through the packets without decoding them, so that a cut-off file is refused before any work is done. */
  async survey(from: number, to: number): Promise<Survey> {
    let whole = true;
    const args = ["-loglevel", "warning", ...this.input(), "-c", "copy", "-f", "framecrc", "-"];
    const run = new FfmpegRun(args, (line) => {
      if (cutOffLine.test(line)) whole = false;
    });
    let [count, tick, last] = [0, 0, 0];
    for await (const line of createInterface({ input: run.output })) {
      const timeBase = /^#tb 0: (\d+)\/(\d+)/.exec(line);
      if (timeBase) tick = Number(timeBase[1]) / Number(timeBase[2]);
      if (line.startsWith("#")) continue;
      // A packet is shown no earlier than it is decoded, and some formats give only the one time.
      const [, decoded, shown] = line.split(",").map(Number);
      const time = Math.max(decoded, shown) * tick;
      if (time >= from && time < to) count++;
      last = Math.max(last, time);
    }
    await run.succeeded();
    if (!whole) throw this.refusal(cutOff);
    return { count, last };
  }
}
