import { existsSync } from "node:fs";
import { Exit } from "../exit.ts";
import { checkArt } from "./art.ts";
import { checkAsteroidsPictures } from "./asteroids-pictures.ts";
import { footageChecks } from "./footage.ts";
import { checkReading } from "./reading.ts";
import { checkRunaway, checkRuns } from "./runs.ts";
import { checkWild } from "./wild.ts";

/** Prints a table about the reference folder, and tells whether all of it is as good as it must be. */
type Check = (reference: string) => Promise<boolean>;

const checks: Record<string, Check> = {
  runs: checkRuns,
  runaway: checkRunaway,
  reading: checkReading,
  wild: checkWild,
  "asteroids-pictures": checkAsteroidsPictures,
  art: checkArt,
  ...footageChecks,
};

const [reference = "", ...chosen] = process.argv.slice(2);
const names = Object.keys(checks);
if (!existsSync(reference) || chosen.some((name) => !names.includes(name))) {
  console.error(`usage: npm run fidelity -- REFERENCE-FOLDER [${names.join("|")}]...`);
  process.exit(Exit.badInput);
}
for (const name of chosen.length > 0 ? chosen : names) {
  if (!(await checks[name](reference))) process.exitCode = Exit.differs;
}
