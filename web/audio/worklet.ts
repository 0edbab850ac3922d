// Runs on the browser's audio thread.
import { Playout, type PlayoutOrder } from "./playout.ts";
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
    this.port.onmessage = ({ data }: MessageEvent<PlayoutOrder>): void => this.playout.obey(data);
  }

  process(_inputs: Float32Array[][], outputs: Float32Array[][]): boolean {
    this.playout.render(outputs[0][0]);
    return true;
  }
}

registerProcessor(processorName, SoundBoard);
