import { Playout, type PlayoutOrder } from "./playout.ts";
import { processorName } from "./processor-name.ts";
import worklet from "./worklet.ts?text";

/** The node that runs the synthesiser, and the way to tell it what to play. */
export interface SoundBoard {
  readonly node: AudioNode;
  send(order: PlayoutOrder): void;
}

/** About 21 ms: a little over a frame, so that drawing one does not starve the sound. */
const samplesPerCall = 1024;

async function onAudioThread(context: AudioContext): Promise<SoundBoard> {
  // A page opened from a file may load a worklet from a data: URL, but not from a blob: URL.
  await context.audioWorklet.addModule(`data:text/javascript,${encodeURIComponent(worklet)}`);
  const node = new AudioWorkletNode(context, processorName, { numberOfInputs: 0, outputChannelCount: [1] });
  return { node, send: (order) => node.port.postMessage(order) };
}

function onMainThread(context: AudioContext): SoundBoard {
  const playout = new Playout(context.sampleRate);
  const node = context.createScriptProcessor(samplesPerCall, 0, 1);
  node.onaudioprocess = ({ outputBuffer }): void => playout.render(outputBuffer.getChannelData(0).fill(0));
  return { node, send: (order) => playout.obey(order) };
}

/** A page on a plain http:// host gets no worklet. */
export function soundBoardFor(context: AudioContext): Promise<SoundBoard> {
  return onAudioThread(context).catch(() => onMainThread(context));
}
