// Runs on the browser's audio thread.
import { Playout, type SoundFrame } from "./playout.ts";
import { processorName } from "./processor-name.ts";

// TypeScript has no library for a worklet's globals.
declare const sampleRate: number;
declare function registerProcessor(name: string, processor: new () => AudioWorkletProcessor): void;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}

class SoundBoard extends AudioWorkletProcessor {
  private readonly playout = new Playout(sampleRate);

  constructor() {
    super();
    this.port.onmessage = ({ data }: MessageEvent<SoundFrame | "hush">): void =>
      data === "hush" ? this.playout.hush() : this.playout.add(data);
  }

  process(_inputs: Float32Array[][], outputs: Float32Array[][]): boolean {
    this.playout.render(outputs[0][0]);
    return true;
  }
}

registerProcessor(processorName, SoundBoard);
