import { type ChildProcessByStdio, spawn } from "node:child_process";
import type { Socket } from "node:net";
import type { Readable, Writable } from "node:stream";
import { ffmpegMissing, ffmpegProgram } from "../../files/ffmpeg.ts";
import type { OutputFile } from "../../files/output.ts";
import { InputError } from "../../machine/input-error.ts";
import type { Machine } from "../../machine/machine.ts";

/** What ffmpeg is given to make one kind of video. */
export interface Feed {
  readonly options: { readonly input: readonly string[]; readonly output: readonly string[] };
  /** The bytes for the frame just run, if any. They are good until the next call. */
  next(machine: Machine): readonly Uint8Array[];
}

const longestLog = 1000;

/** An ffmpeg that writes a file from its standard input. */
export class Encoder {
  private readonly ffmpeg: ChildProcessByStdio<Writable, null, Readable>;
  private readonly log: Socket;
  private readonly closed: Promise<unknown>;
  private errors = "";

  constructor(
    { input, output }: Feed["options"],
    private readonly file: OutputFile,
  ) {
    // Without "file:", a name with a colon or a leading dash would be read as a protocol or an option.
    const args = ["-v", "error", "-xerror", "-y", ...input, "-i", "pipe:0", ...output, `file:${file.draft}`];
    this.ffmpeg = spawn(ffmpegProgram(), args, { stdio: ["pipe", "ignore", "pipe"] });
    this.closed = new Promise((resolve) => this.ffmpeg.on("close", resolve).on("error", resolve));
    // Each write's own callback gets the error.
    this.ffmpeg.stdin.on("error", () => {});
    this.log = this.ffmpeg.stderr as Socket;
    this.log.setEncoding("utf8").on("data", (text: string) => {
      this.errors = (this.errors + text).slice(0, longestLog);
    });
    // If the run fails elsewhere, an idle ffmpeg must neither keep the command alive nor write after the draft has gone.
    this.ffmpeg.unref();
    this.log.unref();
    process.prependListener("exit", this.stop);
  }

  /** Done when the bytes have left, so that their buffers can be used again. */
  async write(pieces: readonly Uint8Array[]): Promise<void> {
    const { stdin } = this.ffmpeg;
    stdin.cork();
    const writes = pieces.map((piece) => new Promise((written) => stdin.write(piece, written)));
    stdin.uncork();
    if (!(await writes.at(-1))) return;
    await this.end();
    throw this.failure();
  }

  async finish(): Promise<void> {
    await this.end();
    // Some versions log a failure to write the end of the file, and still exit with 0.
    if (this.ffmpeg.exitCode !== 0 || this.errors.includes(this.file.draft)) throw this.failure();
    this.file.commit();
  }

  private readonly stop = (): void => {
    if (this.ffmpeg.pid !== undefined) this.ffmpeg.kill("SIGKILL");
  };

  private async end(): Promise<void> {
    this.ffmpeg.ref();
    this.log.ref();
    this.ffmpeg.stdin.end();
    await this.closed;
    process.off("exit", this.stop);
  }

  private failure(): InputError {
    const { pid, signalCode, exitCode } = this.ffmpeg;
    if (pid === undefined) return ffmpegMissing();
    const { draft, path } = this.file;
    const [said] = this.errors
      .replaceAll(`file:${draft}`, () => path)
      .trim()
      .split(/\r?\n/);
    const reason = said || (signalCode ? `it was stopped by ${signalCode}` : `it ended with status ${exitCode}`);
    return new InputError(`cannot write ${path}: ffmpeg failed: ${reason}`);
  }
}
