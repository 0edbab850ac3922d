import { closeSync, writeFileSync } from "node:fs";
import { extname } from "node:path";
import { OutputFile } from "../files/output.ts";
import { withFile } from "../files/system-error.ts";
import { framesPerSecond, type GameName } from "../machine/games.ts";
import { InputError } from "../machine/input-error.ts";
import type { Machine } from "../machine/machine.ts";
import { chunkHead, joined } from "./riff.ts";
import type { Sink } from "./sink.ts";
import { bytesPerSample, Soundtrack, soundFormat } from "./soundtrack.ts";

const samplesPerWrite = 1 << 17;

/** A WAV file holds its size in 32 bits, which is room for 12 hours and 25 minutes. */
const longestSeconds = (12 * 60 + 25) * 60;

function header(bytes: number): Buffer {
  const description = joined("WAVE", soundFormat("fmt "), chunkHead("data", bytes));
  return joined(chunkHead("RIFF", description.length + bytes), description);
}

/** Writes the sound of a run of exactly `frames` frames. The size goes first, so the file can be a pipe. */
export class WavSink implements Sink {
  private readonly soundtrack: Soundtrack;
  private readonly file: OutputFile;
  private readonly descriptor: number;
  private readonly pending: Int16Array;
  private filled = 0;

  constructor(path: string, game: GameName, frames: number) {
    // A device or pipe has no extension.
    if (!["", ".wav"].includes(extname(path).toLowerCase())) {
      throw new InputError(`cannot write ${path}: --wav takes a file name that ends in .wav`);
    }
    const mostFrames = Math.floor(longestSeconds * framesPerSecond(game));
    if (frames > mostFrames) {
      throw new InputError(`cannot write ${path}: a WAV file holds 4 GB, which is ${mostFrames} frames, not ${frames}`);
    }
    this.soundtrack = new Soundtrack(game, frames);
    this.pending = new Int16Array(samplesPerWrite + this.soundtrack.mostSamplesPerFrame);
    this.file = new OutputFile(path);
    this.descriptor = this.file.open();
    this.write(header(this.soundtrack.bytes));
  }

  frame(machine: Machine): void {
    this.filled = this.soundtrack.next(machine.sound, this.pending, this.filled);
    if (this.filled >= samplesPerWrite) this.flush();
  }

  async finish(): Promise<void> {
    this.flush();
    withFile("write", this.file.path, () => closeSync(this.descriptor));
    this.file.commit();
  }

  private flush(): void {
    this.write(new Uint8Array(this.pending.buffer, 0, this.filled * bytesPerSample));
    this.filled = 0;
  }

  private write(bytes: Uint8Array): void {
    withFile("write", this.file.path, () => writeFileSync(this.descriptor, bytes));
  }
}
