import { execFileSync } from "node:child_process";
import { ffmpegProgram } from "../../../src/files/ffmpeg.ts";
import type { GameName } from "../../../src/machine/games.ts";
import { scratchFile } from "../../bench/processes.ts";
import { Exit } from "../../exit.ts";
import { captures, edgeTolerance } from "../reading.ts";
import { edgeError, percent } from "../wild.ts";
import { h264 } from "./camera.ts";
import { compare, type Outcome, type Row, Shelf, startsAt } from "./table.ts";

/** The run and first frame of each capture, and a run that it is not of. */
export const sources: Readonly<Record<string, readonly [run: string, firstFrame: number, wrongRun: string]>> = {
  "invaders/attract-native.mkv": ["01-attract", 0, "15-coins"],
  "invaders/play-native-overlay.mkv": ["06-first-wave", 400, "07-saucers"],
  "invaders/play-720p.mp4": ["07-saucers", 2500, "11-ten-waves"],
  "invaders/play.gif": ["05-shields", 602, "02-no-input"],
  "invaders/snapshot-overlay.png": ["06-first-wave", 1000, "10-full-game"],
  "invaders/snapshot-plain.png": ["05-shields", 900, "06-first-wave"],
  "asteroids/attract-native.mkv": ["01-attract", 0, "12-four-ships-two-plays"],
  "asteroids/play-720p.mp4": ["09-full-game", 329, "10-long-game"],
  "asteroids/two-players.gif": ["11-two-players", 3100, "17-unequal-players"],
  "asteroids/snapshot.png": ["10-long-game", 6264, "09-full-game"],
};

function matched(name: string, outcome: Outcome, [game, file, playfield]: (typeof captures)[number]): Row {
  const error = outcome.playfield ? edgeError(outcome.playfield, playfield) : Infinity;
  const placed = outcome.game === game && error <= edgeTolerance && startsAt(outcome, sources[`${game}/${file}`][1]);
  return [name, placed && outcome.status === Exit.done, `${outcome.said}, edges ${percent(error)}`];
}

export function* withTheirRuns(reference: string): Generator<Row> {
  for (const capture of captures) {
    const [game, file] = capture;
    const shelf = new Shelf(reference, game);
    const outcome = compare(shelf.footage(file), ...shelf.against(sources[`${game}/${file}`][0]));
    const [name, good, found] = matched(`${game}/${file}`, outcome, capture);
    const lossless = game === "invaders" && !file.endsWith(".mp4");
    yield [name, good && (!lossless || outcome.pixels === 1), found];
  }
}

export function* withWrongRuns(reference: string): Generator<Row> {
  for (const [game, file] of captures) {
    const shelf = new Shelf(reference, game);
    const [, , wrongRun] = sources[`${game}/${file}`];
    const { status, said } = compare(shelf.footage(file), ...shelf.against(wrongRun));
    yield [`${game}/${file} with ${wrongRun}`, status === Exit.differs, said];
  }
}

export function* withNoHints(reference: string): Generator<Row> {
  for (const capture of captures.filter(([, file]) => file.startsWith("attract"))) {
    const [game, file] = capture;
    const outcome = compare(new Shelf(reference, game).footage(file));
    yield matched(`${game}/${file}`, outcome, capture);
  }
}

interface Recut {
  readonly game: GameName;
  readonly file: string;
  readonly name: string;
  /** How many pictures are cut from the start, and the frame that the next one shows. */
  readonly start: readonly [picture: number, frame: number];
  readonly filters: string;
  readonly speed?: number;
  /** Compared with our art and no recording. */
  readonly bare?: boolean;
}

const recuts: readonly Recut[] = [
  {
    game: "invaders",
    file: "attract-native.mkv",
    name: "3x, our art",
    start: [660, 660],
    filters: "scale=672:780:flags=neighbor",
    speed: 1,
    bare: true,
  },
  {
    game: "invaders",
    file: "attract-native.mkv",
    name: "a still opening",
    start: [40, 40],
    filters: "scale=448:520",
    speed: 1,
  },
  {
    game: "invaders",
    file: "play-native-overlay.mkv",
    name: "turned, half speed",
    start: [300, 700],
    filters: "setpts=2*PTS,scale=480:640,transpose=1",
    speed: 0.5,
  },
  {
    game: "invaders",
    file: "play-native-overlay.mkv",
    name: "drops and a cut",
    start: [100, 500],
    filters: "select='not(between(n,120,250))*lt(mod(n,7),5)',setpts=N/40/TB,scale=500:540",
  },
  {
    game: "invaders",
    file: "play-720p.mp4",
    name: "cropped, 1.25 speed",
    start: [300, 3095],
    filters: "setpts=0.8*PTS,crop=600:640:340:0",
    speed: 1.25,
  },
  {
    game: "asteroids",
    file: "attract-native.mkv",
    name: "boxed, our art",
    start: [403, 400],
    filters: "scale=800:600,pad=1000:640:100:20",
    speed: 1,
    bare: true,
  },
  {
    game: "asteroids",
    file: "attract-native.mkv",
    name: "upside down, double speed",
    start: [203, 200],
    filters: "setpts=0.5*PTS,hflip,vflip",
    speed: 2,
  },
  {
    game: "asteroids",
    file: "play-720p.mp4",
    name: "stretched, bottom cut off",
    start: [200, 739],
    filters: "crop=896:600:192:24,scale=920:600",
    speed: 1,
  },
];

const picturesPerRecut = 400;
const speedTolerance = 0.02;

/** The captures again, as strangers might have saved them. */
export function* recut(reference: string): Generator<Row> {
  for (const { game, file, name, start, filters, speed, bare } of recuts) {
    const shelf = new Shelf(reference, game);
    const clip = scratchFile("recut.mkv");
    const trim = `trim=start_frame=${start[0]}:end_frame=${start[0] + picturesPerRecut},setpts=PTS-STARTPTS`;
    const timing = ["-vsync", "passthrough", "-enc_time_base", "1:1000"];
    const output = ["-an", "-vf", `${trim},${filters}`, ...timing, ...h264(20), clip];
    execFileSync(ffmpegProgram(), ["-v", "error", "-y", "-i", shelf.footage(file), ...output]);
    const outcome = compare(clip, ...(bare ? [] : shelf.against(sources[`${game}/${file}`][0])));
    const timed = speed === undefined || Math.abs((outcome.speed ?? 0) / speed - 1) <= speedTolerance;
    const good = outcome.status === Exit.done && startsAt(outcome, start[1]) && timed;
    yield [`${game}/${file}: ${name}`, good, `${outcome.said}, speed ${outcome.speed}`];
  }
}
