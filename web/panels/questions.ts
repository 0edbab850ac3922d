import type { Timeline } from "../../src/machine/timeline.ts";
import { byId } from "../dom.ts";

/** A few hundredths of a second's work. */
const framesPerSlice = 10_000;
/** Work that is over within this many milliseconds needs no progress bar. */
const unnoticed = 100;

/** Asks whether the game in progress may be given up for this deed. */
export function confirm(deed: string): Promise<boolean> {
  const dialog = byId<HTMLDialogElement>("confirm");
  byId("confirm-deed").textContent = deed;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((answer) => {
    // Word that an earlier question was closed can come after this one has opened. That one is left unanswered.
    dialog.onclose = (): void => {
      if (!dialog.open) answer(dialog.returnValue === "yes");
    };
  });
}

let preparing: Timeline | undefined;

/**
 * Makes a timeline ready to seek in, while the page stays alive. False if it is cancelled, or another is opened.
 * `interrupt` is called if that takes long enough to come between the player and a game.
 */
export async function prepare(timeline: Timeline, interrupt: () => void): Promise<boolean> {
  const dialog = byId<HTMLDialogElement>("opening");
  const began = performance.now();
  preparing = timeline;
  while (!timeline.prepare(framesPerSlice)) {
    if (performance.now() - began < unnoticed) continue;
    byId<HTMLProgressElement>("progress").value = timeline.prepared / timeline.length;
    if (!dialog.open) {
      interrupt();
      dialog.showModal();
    }
    await new Promise((resume) => setTimeout(resume));
    if (!dialog.open || preparing !== timeline) return false;
  }
  dialog.close();
  return true;
}
