import { setImmediate } from "node:timers/promises";
import { isStandardOutput, OutputFile, refuseOverwrite } from "../../src/files/output.ts";
import { framesPerSecond, isGameName } from "../../src/machine/games.ts";
import { InputError } from "../../src/machine/input-error.ts";
import type { Machine } from "../../src/machine/machine.ts";
import { mostFrames } from "../../src/machine/recording.ts";
import { Replay } from "../../src/machine/replay.ts";
import { Expectation } from "../../src/render/expectation.ts";
import type { Sink } from "../../src/render/sink.ts";
import { TraceSink } from "../../src/render/trace.ts";
import { Exit } from "../exit.ts";
import { keepMemorySteady } from "../steady-memory.ts";
import { frameCount, recordingFrom } from "./options.ts";

export interface RunOptions {
  readonly frames?: string;
  readonly set?: readonly string[];
  readonly roms?: string;
  readonly png?: string;
  readonly video?: string;
  readonly wav?: string;
  readonly trace?: string;
  readonly expect?: string;
}

/** Ctrl-C is heard only when the event loop gets a turn. */
const framesPerTurn = 1 << 14;

export async function run(source: string, options: RunOptions): Promise<number> {
  const { png, video, wav, trace, expect } = options;
  const recording = recordingFrom(source, options.set ?? []);
  const traceSetsLength = isGameName(source) && expect !== undefined && options.frames === undefined;
  if (traceSetsLength && (video ?? wav) !== undefined) throw new InputError("--video and --wav need --frames here");
  const frames =
    options.frames !== undefined ? frameCount(options.frames) : traceSetsLength ? mostFrames : recording.frames;
  const romSet = options.roms === undefined ? undefined : await openRomSet(options.roms);
  refuseOverwrite(
    [png, video, wav, trace === "-" ? undefined : trace],
    [isGameName(source) ? undefined : source, expect, ...(romSet?.files ?? [])],
  );

  const replay = new Replay(recording, romSet?.image);
  const { machine } = replay;
  const expectation = expect === undefined ? undefined : await Expectation.open(expect);
  const traceSink = trace === undefined ? undefined : new TraceSink(trace);
  const picture = png === undefined ? undefined : new OutputFile(png);
  const media = await mediaSinks(options, machine, frames);
  const sinks = traceSink ? [traceSink, ...media] : media;
  const stdoutIsTaken = [png, video, wav, trace].some((path) => path !== undefined && isStandardOutput(path));

  const runsToTheEnd = picture !== undefined || media.length > 0 || (!traceSink && !expectation);
  const isWanted = (): boolean =>
    !(traceSetsLength && expectation?.ended) &&
    (runsToTheEnd || traceSink?.readerLeft === false || (expectation !== undefined && !expectation.complaint));
  const watchers = expectation ? [expectation, ...sinks] : sinks;
  keepMemorySteady();
  while (machine.frames < frames && isWanted()) {
    replay.step();
    for (let i = 0; i < watchers.length; i++) {
      const wait = watchers[i].frame(machine);
      if (wait) await wait;
    }
    if (machine.frames % framesPerTurn === 0) await setImmediate();
  }

  picture?.write((await import("../../src/render/png.ts")).encodeScreen(machine));
  for (const sink of sinks) await sink.finish();
  picture?.commit();
  await expectation?.close();

  // With --frames, the user has asked about that many frames only.
  const traceGoesOn = expectation && !expectation.ended && options.frames === undefined;
  const complaint =
    expectation?.complaint ??
    (traceGoesOn ? `frame ${frames} is in the trace, but the recording ends before it` : undefined);
  const result = complaint ?? (expectation ? `all ${machine.frames} frames match the trace` : summary(machine));
  if (!stdoutIsTaken) console.log(result);
  else if (expectation) console.error(result);
  return complaint ? Exit.differs : Exit.done;
}

async function openRomSet(path: string): Promise<{ image: Uint8Array; files: string[] }> {
  const { loadRoms, filesOfRomSet } = await import("../../src/art/rom-set.ts");
  return { image: loadRoms(path), files: filesOfRomSet(path) };
}

async function mediaSinks({ video, wav }: RunOptions, { game }: Machine, frames: number): Promise<Sink[]> {
  const sinks: Sink[] = [];
  // The video is first to finish, since it is the likelier to fail then, and no WAV should be left without it.
  if (video !== undefined) sinks.push(new (await import("../../src/render/video.ts")).VideoSink(video, game, frames));
  if (wav !== undefined) sinks.push(new (await import("../../src/render/wav.ts")).WavSink(wav, game, frames));
  return sinks;
}

function summary(machine: Machine): string {
  const seconds = (machine.frames / framesPerSecond(machine.game)).toFixed(1);
  return `${machine.game}: ${machine.frames} frames (${seconds} s), scores ${machine.observe().scores.join(" and ")}`;
}
