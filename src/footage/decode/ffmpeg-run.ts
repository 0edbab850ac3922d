import { type ChildProcessByStdio, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { ffmpegMissing, ffmpegProgram } from "../../files/ffmpeg.ts";

/** One run of ffmpeg, with its log given line by line. */
export class FfmpegRun {
  readonly output: Readable;
  private readonly process: ChildProcessByStdio<null, Readable, Readable>;
  private readonly closed: Promise<number | null>;

  constructor(args: readonly string[], onLog: (line: string) => void) {
    this.process = spawn(ffmpegProgram(), ["-nostdin", "-hide_banner", "-nostats", ...args], {
      stdio: ["ignore", "pipe", "pipe"],
      env: { ...process.env, AV_LOG_FORCE_NOCOLOR: "1" },
    });
    this.output = this.process.stdout;
    createInterface({ input: this.process.stderr }).on("line", onLog);
    this.closed = new Promise((resolve) => this.process.on("close", resolve).on("error", () => resolve(null)));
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
