import { loadRoms } from "../../src/art/rom-set.ts";
import { loadRecording } from "../../src/files/input.ts";
import { type Clip, readClip } from "../../src/footage/clip.ts";
import type { Against } from "../../src/footage/compare.ts";
import { type Playfield, type Rotation, rotations } from "../../src/footage/geometry.ts";
import type { Progress } from "../../src/footage/progress.ts";
import { type GameName, gameNamed } from "../../src/machine/games.ts";
import { InputError, quote } from "../../src/machine/input-error.ts";
import { readRomImage } from "../../src/machine/rom-image.ts";
import { frameCount } from "../run/options.ts";
import { keepMemorySteady } from "../steady-memory.ts";
import { withProgressBar } from "./progress-bar.ts";

/** The flags that `compare` and `roms lift` share, as they were typed. */
export interface FootageOptions {
  readonly game?: string;
  readonly recording?: string;
  readonly roms?: string;
  readonly playfield?: string;
  readonly rotation?: string;
  readonly firstFrame?: string;
  readonly from?: string;
  readonly to?: string;
}

/** In the footage's pixels: no game can be made out in less, and no picture is that large. */
const [smallestPlayfield, largestPlayfield] = [16, 100_000];

function given<T>(text: string | undefined, read: (text: string) => T): T | undefined {
  return text === undefined ? undefined : read(text);
}

/** Brackets are let through, so that the JSON's own playfield can be pasted. */
function playfieldOf(text: string): Playfield {
  const parts = text.replace(/^\s*\[|\]\s*$/g, "").split(",");
  const numbers = parts.map((part) => (/^\s*-?\d+(\.\d+)?\s*$/.test(part) ? Number(part) : Number.NaN));
  const [x, y, width, height] = numbers;
  const inRange = numbers.every((number) => Math.abs(number) <= largestPlayfield);
  if (numbers.length === 4 && inRange && Math.min(width, height) >= smallestPlayfield) return [x, y, width, height];
  throw new InputError(
    `--playfield takes X,Y,W,H in pixels, with W and H from ${smallestPlayfield} to ${largestPlayfield}, not ${quote(text)}`,
  );
}

function rotationOf(text: string): Rotation {
  const rotation = rotations.find((degrees) => String(degrees) === text);
  if (rotation === undefined) throw new InputError(`--rotation takes ${rotations.join(", ")}, not ${quote(text)}`);
  return rotation;
}

function secondsOf(text: string, flag: string): number {
  if (!/^\d{1,6}(:[0-5]?\d){0,2}(\.\d+)?$/.test(text)) {
    throw new InputError(`${flag} takes seconds, MM:SS or H:MM:SS, not ${quote(text)}`);
  }
  return text.split(":").reduce((seconds, part) => 60 * seconds + Number(part), 0);
}

/** The game, if anything that was given tells it. */
function gameOf(options: FootageOptions, { recording, roms }: Against): GameName | undefined {
  const claims = [
    { by: "the footage is to be", game: given(options.game, gameNamed) },
    { by: `${options.recording} is`, game: recording?.game },
    { by: `${options.roms} is`, game: roms && readRomImage(roms).game },
  ].filter(({ game }) => game !== undefined);
  const rival = claims.find(({ game }) => game !== claims[0].game);
  if (rival) throw new InputError(`${claims[0].by} of ${claims[0].game}, but ${rival.by} of ${rival.game}`);
  return claims[0]?.game;
}

/** Reads the footage and all else that the flags name, and does some work with them under a progress bar. */
export function withClip<T>(
  footage: string,
  options: FootageOptions,
  work: (clip: Clip, against: Against, progress: Progress) => Promise<T>,
): Promise<T> {
  const against = {
    recording: given(options.recording, loadRecording),
    roms: given(options.roms, loadRoms),
    firstFrame: given(options.firstFrame, (text) => frameCount(text, "--first-frame")),
  };
  const { recording, firstFrame } = against;
  if (recording && firstFrame !== undefined && firstFrame >= recording.frames) {
    throw new InputError(
      `--first-frame is ${firstFrame}, but ${options.recording} has only ${recording.frames} frames`,
    );
  }
  const known = {
    game: gameOf(options, against),
    playfield: given(options.playfield, playfieldOf),
    rotation: given(options.rotation, rotationOf),
    from: given(options.from, (text) => secondsOf(text, "--from")),
    to: given(options.to, (text) => secondsOf(text, "--to")),
  };
  keepMemorySteady();
  return withProgressBar((progress) => readClip(footage, known, progress, (clip) => work(clip, against, progress)));
}
