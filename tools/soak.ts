import { framesPerSecond } from "../src/machine/games.ts";
import { everyRuleSet, randomPlay } from "../src/machine/random-play.ts";
import type { Recording } from "../src/machine/recording.ts";
import { Replay } from "../src/machine/replay.ts";
import { seed } from "./bench/runs.ts";
import { Exit } from "./exit.ts";

const frames = 10_000_000;

/** Random play loses in a few minutes, so a game that lasts an hour is stuck. */
const longestGameSeconds = 3600;

/** A prime, so that the looks fall on every phase of the games' own counters. */
const framesPerLook = 101;

/** The length of each game in frames. The last may still be on. */
function gameLengths(recording: Recording): number[] {
  const replay = new Replay(recording);
  const { machine } = replay;
  const lengths: number[] = [];
  for (let wasPlaying = false; !replay.finished; wasPlaying = machine.playing) {
    replay.step();
    if (machine.playing && !wasPlaying) lengths.push(0);
    if (machine.playing) lengths[lengths.length - 1]++;
    if (machine.frames % framesPerLook === 0) void [machine.observe(), machine.screen, machine.outlines()];
  }
  return lengths;
}

console.log(`\nSoak of ${frames.toLocaleString("en")} frames for each game and rule set (SEED=${seed})`);
for (const { game, switches } of everyRuleSet) {
  const lengths = [1, 2].flatMap((players) =>
    gameLengths(randomPlay(game, frames / 2, seed + players, switches, players)),
  );
  const longest = Math.round(Math.max(...lengths) / framesPerSecond(game));
  const passed = lengths.length > 0 && longest < longestGameSeconds;
  const name = [game, ...Object.values(switches)].join(" ");
  console.log(`${name.padEnd(20)} ${lengths.length} games, the longest ${longest} s ${passed ? "ok" : "FAILED"}`);
  if (!passed) process.exitCode = Exit.differs;
}
