import { InputError } from "../machine/input-error.ts";

/** The program to start: the one that COINOP_FFMPEG names, or else the one on PATH. */
export function ffmpegProgram(): string {
  return process.env.COINOP_FFMPEG || "ffmpeg";
}

/** What to say when starting it fails. */
export function ffmpegMissing(): InputError {
  return new InputError(
    `this needs ffmpeg, and "${ffmpegProgram()}" could not be started; install it (apt install ffmpeg, ` +
      "brew install ffmpeg or winget install ffmpeg) or set COINOP_FFMPEG to its path",
  );
}
