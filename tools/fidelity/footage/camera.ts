import { spawn } from "node:child_process";
import { once } from "node:events";
import { pipeline } from "node:stream/promises";
import { ffmpegProgram } from "../../../src/files/ffmpeg.ts";
import type { Framebuffer } from "../../../src/hardware/framebuffer.ts";
import { framesPerSecond, type GameName } from "../../../src/machine/games.ts";
import type { Machine } from "../../../src/machine/machine.ts";
import type { Recording } from "../../../src/machine/recording.ts";
import { Replay } from "../../../src/machine/replay.ts";

/** Footage to make from our own frames. */
export interface Shoot {
  readonly recording: Recording;
  readonly roms?: Uint8Array;
  /** Our frame for each picture, never going back. */
  readonly frames: readonly number[];
  /** Pictures a second. */
  readonly rate: number;
  /** The ffmpeg filters that size and place the screen, and the options that encode it. */
  readonly filters: string;
  readonly encoding: readonly string[];
  /** What is filmed, if not the machine's own screen. */
  readonly screenOf?: (machine: Machine) => Framebuffer;
}

export const h264 = (crf: number): string[] => [
  ...["-c:v", "libx264", "-preset", "veryfast"],
  ...["-crf", `${crf}`, "-pix_fmt", "yuv420p"],
];

/** What a capture shows of each game's screen. */
const crops: Record<GameName, string> = { invaders: "null", asteroids: "crop=1024:788:0:117" };

export const in720p: Record<GameName, string> = {
  invaders: "scale=526:690:flags=bicubic,pad=1280:720:376:8",
  asteroids: "scale=880:672:flags=bicubic,pad=1280:720:200:24",
};

/** The frames that a camera catches. At a `speed` of 1 the game keeps true time. */
export function framesCaught(game: GameName, first: number, seconds: number, rate: number, speed = 1): number[] {
  const step = (speed * framesPerSecond(game)) / rate;
  return Array.from({ length: Math.round(seconds * rate) }, (_, picture) => first + Math.round(picture * step));
}

/** The name's ending gives the format. */
export async function shoot(path: string, plan: Shoot): Promise<string> {
  const {
    recording,
    roms,
    frames,
    rate,
    filters,
    encoding,
    screenOf = (machine): Framebuffer => machine.screen,
  } = plan;
  const replay = new Replay(recording, roms);
  const { width, height } = replay.machine.screen;
  // Backwards, a framebuffer's bytes are a 1-bit picture that ffmpeg can read, mirrored about a diagonal.
  function* pictures(): Generator<Buffer> {
    for (const frame of frames) yield Buffer.from(screenOf(replay.runTo(frame + 1)).bands).reverse();
  }
  const input = ["-f", "rawvideo", "-pix_fmt", "monob", "-s", `${height}x${width}`, "-r", `${rate}`, "-i", "-"];
  const output = ["-vf", `format=gray,transpose=clock_flip,${crops[recording.game]},${filters}`, ...encoding];
  const ffmpeg = spawn(ffmpegProgram(), ["-v", "error", "-y", ...input, ...output, `file:${path}`], {
    stdio: ["pipe", "ignore", "inherit"],
  });
  const [[status]] = await Promise.all([once(ffmpeg, "close"), pipeline(pictures, ffmpeg.stdin)]);
  if (status !== 0) throw new Error(`ffmpeg could not make ${path}`);
  return path;
}
