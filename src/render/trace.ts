import { createWriteStream } from "node:fs";
import type { Writable } from "node:stream";
import { finished } from "node:stream/promises";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { OutputFile } from "../files/output.ts";
import { explained } from "../files/system-error.ts";
import type { Machine } from "../machine/machine.ts";
import type { Sink } from "./sink.ts";

const bytesPerWrite = 1 << 18;

/** A line of either game is under 2 KB. */
const roomForLine = 1 << 14;

/** Writes a line of JSON a frame: to standard output for "-", and gzipped if the name ends in .gz. */
export class TraceSink implements Sink {
  /** Whoever was reading has had enough, as `head` does. */
  readerLeft = false;
  private readonly file: OutputFile | undefined;
  private readonly stream: Writable;
  /** One buffer fills while the other is written. Lines kept as strings would make the heap grow. */
  private filling = Buffer.allocUnsafe(bytesPerWrite + roomForLine);
  private sending = Buffer.allocUnsafe(bytesPerWrite + roomForLine);
  private filled = 0;
  private sent: Promise<NodeJS.ErrnoException | null | undefined> | undefined;

  constructor(private readonly path: string) {
    this.file = path === "-" ? undefined : new OutputFile(path);
    this.stream = this.file ? createWriteStream(path, { fd: this.file.open() }) : process.stdout;
    // Each write's own callback gets the error.
    this.stream.on("error", () => {});
  }

  frame(machine: Machine): Promise<void> | undefined {
    if (this.readerLeft) return;
    this.filled += this.filling.write(`${JSON.stringify(machine.observe())}\n`, this.filled);
    return this.filled < bytesPerWrite ? undefined : this.flush();
  }

  async finish(): Promise<void> {
    await this.flush();
    await this.settle();
    if (!this.file) return;
    if (!this.readerLeft) await finished(this.stream.end());
    this.file.commit();
  }

  private async flush(): Promise<void> {
    await this.settle();
    if (this.readerLeft) return;
    [this.filling, this.sending] = [this.sending, this.filling];
    this.sent = this.send(this.sending.subarray(0, this.filled));
    this.filled = 0;
  }

  private async send(lines: Buffer): Promise<Error | null | undefined> {
    // Gzip files may be joined end to end, so each piece is packed by itself.
    const piece = /\.gz$/i.test(this.path) ? await promisify(gzip)(lines) : lines;
    return new Promise((written) => this.stream.write(piece, written));
  }

  private async settle(): Promise<void> {
    const error = await this.sent;
    if (error?.code === "EPIPE") this.readerLeft = true;
    else if (error) throw explained("write", this.path, error);
  }
}
