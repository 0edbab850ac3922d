import { closeSync, mkdtempSync, openSync, readSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { inflateSync } from "fflate";
import { withFile } from "../files/system-error.ts";
import { Framebuffer } from "../hardware/framebuffer.ts";
import type { Size } from "./geometry.ts";

/** A clip's pictures as 1-bit screens. */
export interface Reel extends Size {
  /** Each picture's time in the footage, in seconds. */
  readonly times: readonly number[];
  /** It holds until the next call. */
  picture(index: number): Framebuffer;
}

/** Keeps its pictures in a temporary file, to be gone over many times in little memory. */
export class FileReel implements Reel {
  readonly times: number[] = [];
  private readonly offsets = [0];
  private readonly file: number;
  private readonly screen: Framebuffer;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.screen = new Framebuffer(width, height);
    this.file = withFile("write", tmpdir(), () => {
      const folder = mkdtempSync(join(tmpdir(), "coinop-"));
      const file = openSync(join(folder, "reel"), "w+");
      // An open file outlives its name, so nothing is left behind however the process ends.
      rmSync(folder, { recursive: true });
      return file;
    });
  }

  add(screen: Framebuffer, time: number): void {
    const packed = deflateRawSync(screen.bands, { level: 1 });
    withFile("write", tmpdir(), () => writeFileSync(this.file, packed));
    this.offsets.push(this.offsets[this.times.length] + packed.length);
    this.times.push(time);
  }

  picture(index: number): Framebuffer {
    const { offsets, screen } = this;
    const packed = Buffer.allocUnsafe(offsets[index + 1] - offsets[index]);
    readSync(this.file, packed, 0, packed.length, offsets[index]);
    // Unlike zlib, this unpacks in place, and so leaves no garbage the size of a screen.
    inflateSync(packed, { out: screen.bands });
    return screen;
  }

  close(): void {
    closeSync(this.file);
  }
}
