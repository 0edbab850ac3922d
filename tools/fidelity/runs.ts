import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { loadRoms } from "../../src/art/rom-set.ts";
import { loadRecording } from "../../src/files/input.ts";
import { linesOf } from "../../src/files/lines.ts";
import { cabinets, type GameName, gameNames } from "../../src/machine/games.ts";
import { Replay } from "../../src/machine/replay.ts";
import { differences } from "../../src/machine/trace.ts";

interface Misses {
  state: number;
  pictures: number;
}

/** The frames that the known differences in docs/fidelity.md account for. Every other run must be exact. */
const allowed: Record<string, Misses> = {
  "invaders/10-full-game": { state: 0, pictures: 17 },
  "invaders/11-ten-waves": { state: 0, pictures: 16 },
  "invaders/12-two-players": { state: 0, pictures: 2 },
  "invaders/14-second-game": { state: 0, pictures: 1 },
  "invaders/16-two-players-random": { state: 13, pictures: 2 },
};

const runawayFrames = 5000;

async function replayRun(run: string, roms: Uint8Array | undefined): Promise<Misses & { frames: number }> {
  const replay = new Replay(loadRecording(`${run}.json`), roms);
  const misses = { state: 0, pictures: 0 };
  for await (const lines of linesOf(`${run}.trace.jsonl.gz`)) {
    for (const line of lines.filter(Boolean)) {
      replay.step();
      const fields = differences(line, replay.machine.observe()).map(({ field }) => field);
      if (fields.includes("screen")) misses.pictures++;
      if (fields.some((field) => field !== "screen")) misses.state++;
    }
  }
  misses.state += Math.abs(replay.recording.frames - replay.machine.frames);
  return { frames: replay.recording.frames, ...misses };
}

async function checkGame(reference: string, game: GameName): Promise<boolean> {
  const folder = join(reference, game, "runs");
  // A raster game collides by its pixels, so its traces hold only with the original's art.
  const raster = cabinets[game].tube.kind === "raster";
  const roms = raster ? loadRoms(join(reference, game, "art")) : undefined;
  const runs = readdirSync(folder)
    .filter((file) => file.endsWith(".json"))
    .map((file) => basename(file, ".json"))
    .sort();
  const total = { frames: 0, state: 0, pictures: 0 };
  const print = (name: string, { frames, state, pictures }: typeof total, verdict: string): void =>
    console.log(
      name.padEnd(34),
      ...[frames, frames - state, raster ? frames - pictures : "-"].map((n) => String(n).padStart(15)),
      verdict,
    );
  console.log(
    `\n${game.padEnd(34)}`,
    ...["frames", "state matches", "picture matches"].map((name) => name.padStart(15)),
  );
  let passed = runs.length > 0;
  for (const run of runs) {
    const result = await replayRun(join(folder, run), roms);
    const limit = allowed[`${game}/${run}`] ?? { state: 0, pictures: 0 };
    const good = result.state <= limit.state && result.pictures <= limit.pictures;
    passed &&= good;
    for (const key of ["frames", "state", "pictures"] as const) total[key] += result[key];
    print(run, result, good ? "ok" : "FAILED");
  }
  print("all", total, passed ? "ok" : "FAILED");
  return passed;
}

export async function checkRuns(reference: string): Promise<boolean> {
  let passed = true;
  for (const game of gameNames) passed = (await checkGame(reference, game)) && passed;
  return passed;
}

/** The recording that hangs the original must come to an end here. */
export async function checkRunaway(reference: string): Promise<boolean> {
  const replay = new Replay(
    loadRecording(join(reference, "invaders/runaway.json")),
    loadRoms(join(reference, "invaders/art")),
  );
  const { machine } = replay;
  while (!machine.playing && machine.frames < runawayFrames) replay.step();
  while (machine.playing && machine.frames < runawayFrames) replay.step();
  const over = machine.frames < runawayFrames;
  console.log(
    over ? `\nrunaway: the game is over at frame ${machine.frames - 1} ok` : "\nrunaway: the game never ends FAILED",
  );
  return over;
}
