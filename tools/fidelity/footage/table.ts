import { spawnSync } from "node:child_process";
import { join } from "node:path";
import type { Findings } from "../../../src/footage/findings.ts";
import type { GameName } from "../../../src/machine/games.ts";
import { commandFile } from "../../bench/processes.ts";

/** What a row is about, whether it is as it must be, and what was found. */
export type Row = readonly [name: string, good: boolean, found: string];

/** Makes a check that prints its rows as they come. */
export function table(
  title: string,
  rows: (reference: string) => Iterable<Row> | AsyncIterable<Row>,
): (reference: string) => Promise<boolean> {
  return async (reference: string): Promise<boolean> => {
    let passed = true;
    console.log(`\n${title}`);
    for await (const [name, good, found] of rows(reference)) {
      console.log(name.padEnd(58), found.padEnd(72), good ? "ok" : "FAILED");
      passed &&= good;
    }
    return passed;
  };
}

export function coinop(...args: string[]): { status: number | null; stdout: string; stderr: string } {
  return spawnSync(process.execPath, [commandFile, ...args], { encoding: "utf8" });
}

export type Outcome = Partial<Findings> & { readonly status: number | null; readonly said: string };

export function compare(footage: string, ...flags: string[]): Outcome {
  const { status, stdout, stderr } = coinop("compare", footage, "--json", ...flags);
  if (!stdout) return { status, said: `exit ${status}: ${stderr.trim()}` };
  const findings: Findings = JSON.parse(stdout);
  const { verdict, firstFrame, firstDifference, layout, pixels } = findings;
  const how = firstDifference === null ? `, layout ${layout}, pixels ${pixels}` : ` at ${firstDifference}`;
  return {
    ...findings,
    status,
    said: `exit ${status}, ${verdict}${firstFrame === null ? "" : `${how}, first frame ${firstFrame}`}`,
  };
}

export function startsAt({ firstFrame }: Outcome, frame: number): boolean {
  return Math.abs((firstFrame ?? Infinity) - frame) <= 1;
}

/** The reference's files for one game. */
export class Shelf {
  readonly art: string;

  constructor(
    private readonly reference: string,
    private readonly game: GameName,
  ) {
    this.art = join(reference, game, "art");
  }

  footage(file: string): string {
    return join(this.reference, this.game, "footage", file);
  }

  recording(run: string): string {
    return join(this.reference, this.game, "runs", `${run}.json`);
  }

  /** The flags for a run with the reference art. */
  against(run: string): string[] {
    return ["--recording", this.recording(run), "--roms", this.art];
  }
}
