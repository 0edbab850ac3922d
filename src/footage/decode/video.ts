import { FfmpegRun } from "./ffmpeg-run.ts";
import type { Footage, Picture, Skim, TimeRange } from "./footage.ts";
import { cutOff, cutOffLine, logPictures, pictureLine, type Shape, VideoFile } from "./video-file.ts";

const microseconds = 1e6;
const brightest = "extractplanes=r+g+b[r][g][b];[r][g]blend=all_mode=lighten[rg];[rg][b]blend=all_mode=lighten";

/** To the microsecond, and never with an exponent, which ffmpeg does not read. */
const seconds = (time: number): string => time.toFixed(6);

/** Cuts a stream into pieces of one size, each of which fills the same buffer. */
async function* refilled(buffer: Uint8Array, chunks: AsyncIterable<Buffer>): AsyncGenerator<Uint8Array> {
  let filled = 0;
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; ) {
      const copied = chunk.copy(buffer, filled, at);
      at += copied;
      filled = (filled + copied) % buffer.length;
      if (filled === 0) yield buffer;
    }
  }
}

async function* decode(
  file: VideoFile,
  { width, height, alpha, seekable }: Shape,
  { from, to }: Required<TimeRange>,
  every: number,
): AsyncGenerator<Picture> {
  // Times are still to count from the start of the file, not from where it seeks to.
  const seek = seekable && from > 0 ? ["-copyts", "-start_at_zero", "-ss", seconds(from)] : [];
  const filters = [
    `settb=1/${microseconds}`,
    `trim=start=${seconds(from)}${to < Infinity ? `:end=${seconds(to)}` : ""}`,
    `select='not(mod(n,${every}))'`,
    logPictures,
    // Numbered afresh at the output's rate, pictures are neither dropped nor repeated.
    "settb=1,setpts=N",
    // A stream may change its size part of the way through.
    `scale=${width}:${height}`,
    alpha ? "format=gbrap,premultiply=inplace=1" : "format=rgb24",
    brightest,
  ];
  const times: number[] = [];
  let whole = true;
  const output = ["-vf", filters.join(), "-r", "1", "-pix_fmt", "gray", "-f", "rawvideo", "-"];
  const run = new FfmpegRun([...seek, ...file.input(), ...output], (line) => {
    const time = pictureLine.exec(line)?.groups?.time;
    if (time) times.push(Number(time) / microseconds);
    else if (cutOffLine.test(line)) whole = false;
  });
  try {
    let index = 0;
    for await (const light of refilled(new Uint8Array(width * height), run.output)) {
      // The log has a pipe of its own, and may be a moment behind.
      while (times.length === 0 && (await run.logsMore()));
      const time = times.shift() ?? NaN;
      if (Number.isNaN(time)) throw file.refusal("its pictures have no times");
      yield { index: index++, time, width, height, light };
    }
    if (!(await run.succeeded()) || !whole) throw file.refusal(cutOff);
  } finally {
    await run.stop();
  }
}

/** `format` is the options that tell ffmpeg what the file is, where it should not guess. */
export async function openVideo(path: string, format: readonly string[], range: Required<TimeRange>): Promise<Footage> {
  const file = new VideoFile(path, format);
  const [shape, { count, last }] = await Promise.all([file.shape(), file.survey(range.from, range.to)]);
  if (count === 0) throw file.refusal(`it has no pictures in that time range; its last is at ${last.toFixed(2)} s`);
  const end = Math.min(last, range.to);
  return {
    width: shape.width,
    height: shape.height,
    still: count === 1,
    timed: true,
    count,
    pictures: ({ start, every }: Skim = { start: 0, every: 1 }) =>
      decode(file, shape, { from: range.from + start * (end - range.from), to: range.to }, every),
  };
}
