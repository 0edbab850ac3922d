import { type ChildProcessByStdio, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { ffmpegMissing, ffmpegProgram } from "../../files/ffmpeg.ts";

/** One run of ffmpeg, with its log given line by line. */
export class FfmpegRun {
  readonly output: Readable;
  private readonly process: ChildProcessByStdio<null, Readable, Readable>;
  private readonly closed: Promise<number | null>;
  private logEnded = false;
  private wake = (): void => {};

  constructor(args: readonly string[], onLog: (line: string) => void) {
    this.process = spawn(ffmpegProgram(), ["-nostdin", "-hide_banner", "-nostats", ...args], {
      stdio: ["ignore", "pipe", "pipe"],
      env: { ...process.env, AV_LOG_FORCE_NOCOLOR: "1" },
    });
    this.output = this.process.stdout;
    const log = createInterface({ input: this.process.stderr });
    log.on("line", (line) => {
      onLog(line);
      this.wake();
    });
    log.on("close", () => {
      this.logEnded = true;
      this.wake();
    });
    this.closed = new Promise((resolve) => this.process.on("close", resolve).on("error", () => resolve(null)));
  }

  /** Waits for the next line of the log, and tells whether there may be more. */
  async logsMore(): Promise<boolean> {
    if (!this.logEnded) await new Promise<void>((resolve) => (this.wake = resolve));
    return !this.logEnded;
  }

  /** Waits for the end, which comes only if the output is being read. */
  async succeeded(): Promise<boolean> {
    const status = await this.closed;
    if (this.process.pid === undefined) throw ffmpegMissing();
    return status === 0;
  }

  async stop(): Promise<void> {
    if (this.process.pid !== undefined) this.process.kill("SIGKILL");
    this.output.destroy();
    await this.closed;
  }
}
