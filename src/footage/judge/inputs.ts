import type { Fault } from "../align/examiner.ts";
import { overlap } from "../align/ink.ts";
import type { LightTable } from "../align/light-table.ts";
import type { Guide } from "../games/guide.ts";
import type { Progress } from "../progress.ts";

/** Nobody gets through a start screen faster than this, in seconds. */
const briefestTell = 0.25;

function inPanel({ panel }: Guide, { place }: Fault): boolean {
  return panel.some((part) => overlap(part, place));
}

/** Whether a coin, a player or a switch could account for what is wrong with a picture of attract mode. */
export function couldBeInputs(guide: Guide, faults: readonly Fault[]): boolean {
  const steered = faults.some(({ thing }) => thing && guide.steered.test(thing.name));
  return steered || faults.every((fault) => inPanel(guide, fault));
}

/** Whether the clip has a screen that only a coin brings up. */
export async function showsPlay(table: LightTable, progress: Progress): Promise<boolean> {
  const { guide, times, first, end } = table;
  const screens = guide.tells.map((recording) => table.runOf(recording).scene(recording.frames - 1));
  for (let picture = first, looked = -Infinity; picture < end && screens.length > 0; picture++) {
    if (times[picture] - looked < briefestTell) continue;
    looked = times[picture];
    await progress("looking for play", picture / end);
    for (const screen of screens) {
      const { faults } = table.examine(picture, screen);
      if (faults.every((fault) => fault.weight < guide.slight || inPanel(guide, fault))) return true;
    }
  }
  return false;
}
