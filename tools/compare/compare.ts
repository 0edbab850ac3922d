import { filesOfRomSet } from "../../src/art/rom-set.ts";
import { OutputFile, refuseOverwrite } from "../../src/files/output.ts";
import { compare } from "../../src/footage/compare.ts";
import { findingsOf } from "../../src/footage/findings.ts";
import { summarise } from "../../src/footage/summary.ts";
import { Exit } from "../exit.ts";
import { type FootageOptions, withClip } from "./options.ts";

export interface CompareOptions extends FootageOptions {
  readonly report?: string;
  readonly json?: boolean;
}

export async function compareFootage(footage: string, options: CompareOptions): Promise<number> {
  const art = options.roms === undefined ? [] : filesOfRomSet(options.roms);
  refuseOverwrite([options.report], [footage, options.recording, ...art]);
  // Opened first, so that a report that cannot be written is refused before the work.
  const report = options.report === undefined ? undefined : new OutputFile(options.report);
  const { findings, lines } = await withClip(footage, options, async (clip, against, progress) => {
    const comparison = await compare(clip, against, progress);
    const findings = findingsOf(comparison);
    const lines = summarise(findings, against);
    if (report) {
      const { reportOf } = await import("../../src/footage/report.ts");
      report.write(await reportOf(comparison, footage, lines, progress)).commit();
    }
    return { findings, lines };
  });
  console.log(options.json ? JSON.stringify(findings) : lines.join("\n"));
  return findings.verdict === "match" ? Exit.done : Exit.differs;
}
