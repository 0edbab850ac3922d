import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { mostPngPixels } from "../../art/png.ts";
import { InputError } from "../../machine/input-error.ts";
import { FfmpegRun } from "./ffmpeg-run.ts";
import type { Footage, Picture, Skim, TimeRange } from "./footage.ts";

/** Only formats that hold their own pictures. A playlist could name other files, or the network. */
const formats = "mov,matroska,avi,mpegts,mpeg,flv,ogg,asf,nut,yuv4mpegpipe,h264,hevc,gif,apng,image2";

const cutOffSigns = /ended prematurely|partial file|Packet corrupt|moov atom not found|overread|EOI missing/;
const pictureLine = /^\[Parsed_showinfo.* n: *\d+ pts: *(\S+) .* fmt:(\w+) .* s:(\d+)x(\d+) /;
const withAlpha = /^(pal8|ya\d|yuva|gbrap|argb|abgr|rgba|bgra)/;
const microseconds = 1e6;
/** Puts each picture's size and time, in microseconds, in the log. */
const logPictures = "settb=AVTB,showinfo=checksum=0";
const brightest = "extractplanes=r+g+b[r][g][b];[r][g]blend=all_mode=lighten[rg];[rg][b]blend=all_mode=lighten";

interface Shape {
  readonly width: number;
  readonly height: number;
  readonly alpha: boolean;
}

/** A file that ffmpeg reads: a video, a GIF or a still that is not a PNG. */
class Video {
  constructor(
    private readonly path: string,
    private readonly format: readonly string[],
    private readonly range: TimeRange,
  ) {}

  private input(from = this.range.from ?? 0): string[] {
    const { to } = this.range;
    return [
      ...["-protocol_whitelist", "file", "-format_whitelist", formats, "-max_pixels", `${mostPngPixels}`],
      ...(from > 0 ? ["-ss", from.toFixed(6)] : []),
      ...(to === undefined || to === Infinity ? [] : ["-t", (to - from).toFixed(6)]),
      ...[...this.format, "-reinit_filter", "0", "-i", `file:${resolve(this.path)}`, "-map", "0:V:0"],
    ];
  }

  private refusal(reason: string): InputError {
    return new InputError(`${this.path}: ${reason}`);
  }

  /** Decodes the first picture. */
  async shape(): Promise<Shape> {
    let shape: Shape | undefined;
    let reason = "it is not a video or picture in a format that can be read";
    const run = new FfmpegRun([...this.input(), "-vf", logPictures, "-frames:v", "1", "-f", "null", "-"], (line) => {
      const [, , format, width, height] = pictureLine.exec(line) ?? [];
      if (format) shape ??= { width: Number(width), height: Number(height), alpha: withAlpha.test(format) };
      else if (/exceeds specified max pixel/.test(line)) {
        reason = `its pictures are over the limit of ${mostPngPixels.toLocaleString("en")} pixels`;
      } else if (/matches no streams/.test(line)) reason = "it has no pictures";
      else if (cutOffSigns.test(line)) reason = "it is cut off or damaged";
    });
    const read = await run.succeeded();
    if (shape) return shape;
    throw this.refusal(read && (this.range.from || this.range.to) ? "it has no pictures in that time range" : reason);
  }

  /** Goes through the packets without decoding them, so that a cut-off file is refused before any work is done. */
  async survey(): Promise<{ count: number; seconds: number }> {
    let whole = true;
    const args = ["-loglevel", "warning", ...this.input(), "-c", "copy", "-f", "framecrc", "-"];
    const run = new FfmpegRun(args, (line) => {
      if (cutOffSigns.test(line)) whole = false;
    });
    let [count, tick, seconds] = [0, 0, 0];
    for await (const line of createInterface({ input: run.output })) {
      const timeBase = /^#tb 0: (\d+)\/(\d+)/.exec(line);
      if (timeBase) tick = Number(timeBase[1]) / Number(timeBase[2]);
      if (line.startsWith("#")) continue;
      const time = Number(line.split(",")[2]) * tick;
      // A seek lands on the key picture before the range.
      if (time >= 0 || !this.range.from) count++;
      seconds = Math.max(seconds, time);
    }
    await run.succeeded();
    if (!whole) throw this.refusal("it is cut off or damaged");
    return { count, seconds };
  }

  async *pictures({ width, height, alpha }: Shape, skipped: number, every: number): AsyncGenerator<Picture> {
    const from = (this.range.from ?? 0) + skipped;
    const filters = [
      `select='not(mod(n,${every}))'`,
      logPictures,
      // Numbered afresh at the output's rate, pictures are neither dropped nor repeated.
      "settb=1,setpts=N",
      `scale=${width}:${height}`,
      alpha ? "format=gbrap,premultiply=inplace=1" : "format=rgb24",
      brightest,
    ];
    const times: number[] = [];
    let logged = (): void => {};
    let whole = true;
    const output = ["-vf", filters.join(), "-r", "1", "-pix_fmt", "gray", "-f", "rawvideo", "-"];
    const run = new FfmpegRun([...this.input(from), ...output], (line) => {
      const stamp = pictureLine.exec(line)?.[1];
      if (stamp) times.push(from + Number(stamp) / microseconds);
      else if (cutOffSigns.test(line)) whole = false;
      logged();
    });
    const light = new Uint8Array(width * height);
    let [index, filled] = [0, 0];
    try {
      for await (const chunk of run.output as AsyncIterable<Buffer>) {
        for (let at = 0; at < chunk.length; ) {
          const copied = chunk.copy(light, filled, at);
          at += copied;
          filled = (filled + copied) % light.length;
          if (filled > 0) continue;
          // The log has a pipe of its own, and may be a moment behind.
          while (times.length === 0) await new Promise<void>((resolve) => (logged = resolve));
          yield { index: index++, time: times.shift() as number, width, height, light };
        }
      }
      if (!(await run.succeeded()) || !whole) throw this.refusal("it is cut off or damaged");
    } finally {
      await run.stop();
    }
  }
}

/** `format` is the options that tell ffmpeg what the file is, where it should not guess. */
export async function openVideo(path: string, format: readonly string[], range: TimeRange): Promise<Footage> {
  const video = new Video(path, format, range);
  const [shape, { count, seconds }] = await Promise.all([video.shape(), video.survey()]);
  return {
    width: shape.width,
    height: shape.height,
    still: count <= 1,
    timed: true,
    count,
    pictures: ({ start, every }: Skim = { start: 0, every: 1 }) => video.pictures(shape, start * seconds, every),
  };
}
