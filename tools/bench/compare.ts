import { existsSync, writeFileSync } from "node:fs";
import { type GameName, gameNames } from "../../src/machine/games.ts";
import { randomPlay } from "../../src/machine/random-play.ts";
import { framesCaught, h264, in720p, shoot } from "../fidelity/footage/camera.ts";
import type { Benchmark, Suite } from "./measure.ts";
import { commandCost, commandSeconds, scratchFile } from "./processes.ts";
import { seed as freshSeed } from "./runs.ts";

/** In seconds. */
export const shortClip = 20;
/** For a short clip. */
export const limits = { seconds: 20, megabytes: 300 };

const rate = 30;
const firstFrame = 3000;
/** About five minutes, all of which is searched. */
const recordingFrames = 18_000;

/** Films seeded play in 720p H.264, and gives the arguments that name the clip and its recording. */
export async function clipOfPlay(game: GameName, seconds: number, seed: number): Promise<string[]> {
  const [clip, file] = [scratchFile(`${game}-${seconds}.mp4`), scratchFile(`${game}.json`)];
  if (!existsSync(clip)) {
    const recording = randomPlay(game, recordingFrames, seed, game === "asteroids" ? { rules: "arcade" } : {});
    writeFileSync(file, JSON.stringify(recording));
    const frames = framesCaught(game, firstFrame, seconds, rate);
    await shoot(clip, { recording, frames, rate, filters: in720p[game], encoding: h264(23) });
  }
  return [clip, "--recording", file];
}

function rowsOf(game: GameName, seconds: number): Benchmark[] {
  const short = seconds === shortClip;
  const rows = (command: string[], flags: string[], targets?: typeof limits): Benchmark[] => {
    const name = `${command.join(" ")} ${game}, ${seconds} s of 720p ${flags[0] ?? ""}`.trim();
    const args = async (): Promise<string[]> => [...command, ...(await clipOfPlay(game, seconds, freshSeed)), ...flags];
    return [
      {
        name,
        unit: "s",
        target: targets?.seconds,
        measure: async (): Promise<number> => commandSeconds(await args(), short ? 3 : 1),
      },
      {
        name,
        unit: "MB",
        target: targets?.megabytes,
        measure: async (): Promise<number> => commandCost(await args()).megabytes,
      },
    ];
  };
  return [
    ...rows(["compare"], [], short ? limits : undefined),
    ...rows(["compare"], ["--report", scratchFile("report.html")]),
    ...(game === "invaders" && short ? rows(["roms", "lift"], ["--out", scratchFile("lifted"), "--force"]) : []),
  ];
}

/** Whole processes by the clock, ffmpeg's time included and its memory not. */
export const compareSuite: Suite = () =>
  gameNames.flatMap((game) => [shortClip, 10 * shortClip].flatMap((seconds) => rowsOf(game, seconds)));
