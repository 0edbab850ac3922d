import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Control } from "../../src/hardware/controls.ts";
import { framesPerSecond } from "../../src/machine/games.ts";
import { attractRecording } from "../../src/machine/recording.ts";
import { Replay } from "../../src/machine/replay.ts";
import { Tape } from "../../src/machine/tape.ts";
import { scratchFolder } from "../support/command.ts";

/** A game that is paid for, started, and then played with the trigger. It is saved in a folder of its own. */
export function savedGame(game, frames) {
  const tape = new Tape();
  for (const [frame, controls] of [
    [10, Control.coin],
    [16, 0],
    [60, Control.start1],
    [70, 0],
  ])
    tape.record(frame, controls);
  for (let frame = 80; frame < frames; frame += 10) tape.record(frame, frame % 20 ? Control.fire : 0);
  const recording = { ...attractRecording(game, frames), inputs: tape.inputs(frames) };
  const folder = scratchFolder();
  const file = join(folder, "game.json");
  writeFileSync(file, JSON.stringify(recording));
  return { recording, folder, file, seconds: frames / framesPerSecond(game) };
}

/** When the first frame starts that sets the latch to more than `quiet`. */
export function firstSound(recording, quiet) {
  const replay = new Replay(recording);
  while (!replay.finished && (replay.machine.sound & ~quiet) === 0) replay.step();
  return (replay.machine.frames - 1) / framesPerSecond(recording.game);
}

export const samplesOf = (bytes) => new Int16Array(Uint8Array.from(bytes).buffer);
