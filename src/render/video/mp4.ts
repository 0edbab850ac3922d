import { cabinets, type GameName } from "../../machine/games.ts";
import type { Machine } from "../../machine/machine.ts";
import { bytesPerSample, Soundtrack } from "../soundtrack.ts";
import { aviFrame, aviHeader } from "./avi.ts";
import type { Feed } from "./encoder.ts";
import { YuvPainter } from "./yuv-painter.ts";

const h264 = ["-c:v", "libx264", "-preset", "ultrafast", "-crf", "18"];
const bt709 = ["-vf", "setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=bt709"];
const aac = ["-c:a", "aac", "-aac_coder", "fast", "-b:a", "96k"];

/** Every frame, at the board's own rate, with its sound. */
export class Mp4Feed implements Feed {
  readonly options = {
    input: ["-f", "avi"],
    output: [...bt709, ...h264, ...aac, "-movflags", "+faststart", "-f", "mp4"],
  };
  private readonly painter: YuvPainter;
  private readonly soundtrack: Soundtrack;
  private readonly pcm: Int16Array;
  private readonly header: Uint8Array;

  constructor(game: GameName, frames: number) {
    const { tube, clock } = cabinets[game];
    this.painter = new YuvPainter(tube);
    this.soundtrack = new Soundtrack(game, frames);
    this.pcm = new Int16Array(this.soundtrack.mostSamplesPerFrame);
    this.header = aviHeader(this.painter.width, this.painter.height, clock);
  }

  next(machine: Machine): Uint8Array[] {
    const samples = this.soundtrack.next(machine.sound, this.pcm, 0);
    const sound = new Uint8Array(this.pcm.buffer, 0, samples * bytesPerSample);
    const pieces = aviFrame(this.painter.paint(machine.screen), sound);
    return machine.frames === 1 ? [this.header, ...pieces] : pieces;
  }
}
