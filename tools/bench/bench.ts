import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { Command } from "commander";
import { gameNames } from "../../src/machine/games.ts";
import { commandSuite } from "./command.ts";
import { compareSuite } from "./compare.ts";
import { librarySuite } from "./library.ts";
import type { Benchmark, Suite } from "./measure.ts";
import { pageSuite } from "./page.ts";
import { romsSuite } from "./roms.ts";
import { seed } from "./runs.ts";
import { soundSuite } from "./sound.ts";
import { timelineSuite } from "./timeline.ts";

const suites: Record<string, Suite> = {
  ...Object.fromEntries(gameNames.map((game) => [game, librarySuite(game)])),
  sound: soundSuite,
  timeline: timelineSuite,
  command: commandSuite,
  roms: romsSuite,
  compare: compareSuite,
  page: pageSuite,
};

const figure = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: 3 });

function row({ name, unit, target, baseline }: Benchmark, value: number): string {
  const met = target !== undefined && (unit.endsWith("/s") ? value >= target : value <= target);
  const verdict = target === undefined ? "" : `target ${figure(target)} ${met ? "met" : "MISSED"}`;
  const ratio = baseline === undefined ? "" : `${figure(value / baseline)} x the baseline's ${figure(baseline)}`;
  return `${name.padEnd(58)} ${figure(value).padStart(10)} ${unit.padEnd(9)} ${verdict.padEnd(24)} ${ratio}`.trimEnd();
}

const command = new Command("npm run bench --")
  .argument("[suite...]", `any of ${Object.keys(suites).join(", ")} (default: all)`)
  .option("--reference <FOLDER>", "reference runs and footage, used if it is there", "../shared/reference")
  .option("--only <TEXT>", "just the rows with this in their name", "")
  .parse();
const { reference, only } = command.opts();
const chosen = command.args.length > 0 ? command.args : Object.keys(suites);
if (chosen.some((name) => !Object.hasOwn(suites, name))) command.help({ error: true });

if (chosen.length === 1) {
  console.log(`\n${chosen[0]} (SEED=${seed})`);
  for (const benchmark of suites[chosen[0]](existsSync(reference) ? reference : undefined)) {
    if (benchmark.name.includes(only)) console.log(row(benchmark, await benchmark.measure()));
  }
} else {
  // A process for each suite, so that none is timed with code that another has warmed up or confused.
  for (const name of chosen) {
    const args = [process.argv[1], name, "--reference", reference, "--only", only];
    const { status } = spawnSync(process.execPath, args, {
      stdio: "inherit",
      env: { ...process.env, SEED: `${seed}` },
    });
    if (status !== 0) process.exitCode = 1;
  }
}
