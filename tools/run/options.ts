import { existsSync } from "node:fs";
import { loadRecording } from "../../src/files/input.ts";
import { gameNames, isGameName } from "../../src/machine/games.ts";
import { InputError, quote } from "../../src/machine/input-error.ts";
import { attractRecording, mostFrames, type Recording } from "../../src/machine/recording.ts";
import { settleSwitches } from "../../src/machine/switches.ts";

const defaultFrames = 600;

export function frameCount(text: string, flag = "--frames"): number {
  if (/^\d+$/.test(text) && Number(text) <= mostFrames) return Number(text);
  throw new InputError(`${flag} takes a whole number from 0 to ${mostFrames}, not ${quote(text)}`);
}

function nameAndValue(setting: string): [string, string] {
  const [, name, value] = /^([^=]+)=(.*)$/.exec(setting) ?? [];
  if (name === undefined) throw new InputError(`--set takes NAME=VALUE, not ${quote(setting)}`);
  return [name.trim(), value.trim()];
}

/** What GAME|RECORDING and each --set come to. */
export function recordingFrom(source: string, settings: readonly string[]): Recording {
  if (!isGameName(source) && !existsSync(source)) {
    throw new InputError(`there is no game or file ${JSON.stringify(source)}; the games are ${gameNames.join(", ")}`);
  }
  const recording = isGameName(source) ? attractRecording(source, defaultFrames) : loadRecording(source);
  const switches = { ...recording.switches, ...Object.fromEntries(settings.map(nameAndValue)) };
  return { ...recording, switches: settleSwitches(recording.game, switches) };
}
