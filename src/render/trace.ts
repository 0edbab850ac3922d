import { createWriteStream } from "node:fs";
import type { Writable } from "node:stream";
import { finished } from "node:stream/promises";
import { gzipSync } from "node:zlib";
import { OutputFile } from "../files/output.ts";
import { explained } from "../files/system-error.ts";
import type { Machine } from "../machine/machine.ts";
import type { Sink } from "./sink.ts";

const charactersPerWrite = 1 << 16;

/** Writes a line of JSON a frame: to standard output for "-", and gzipped if the name ends in .gz. */
export class TraceSink implements Sink {
  /** Whoever was reading has had enough, as `head` does. */
  readerLeft = false;
  private readonly file: OutputFile | undefined;
  private readonly stream: Writable;
  private pending = "";

  constructor(private readonly path: string) {
    this.file = path === "-" ? undefined : new OutputFile(path);
    this.stream = this.file ? createWriteStream(this.file.draft) : process.stdout;
    // Each write's own callback gets the error.
    this.stream.on("error", () => {});
  }

  frame(machine: Machine): Promise<void> | undefined {
    if (this.readerLeft) return;
    this.pending += `${JSON.stringify(machine.observe())}\n`;
    return this.pending.length < charactersPerWrite ? undefined : this.flush();
  }

  async finish(): Promise<void> {
    if (!this.readerLeft) await this.flush();
    if (!this.file) return;
    if (!this.readerLeft) await finished(this.stream.end());
    this.file.commit();
  }

  private async flush(): Promise<void> {
    // Gzip files may be joined end to end, so each piece is packed by itself.
    const piece = /\.gz$/i.test(this.path) ? gzipSync(this.pending) : this.pending;
    this.pending = "";
    const error = await new Promise<NodeJS.ErrnoException | null | undefined>((written) =>
      this.stream.write(piece, written),
    );
    if (error?.code === "EPIPE") this.readerLeft = true;
    else if (error) throw explained("write", this.path, error);
  }
}
