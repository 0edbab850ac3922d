import { setImmediate } from "node:timers/promises";
import cliProgress from "cli-progress";
import type { Progress } from "../../src/footage/progress.ts";

/** In milliseconds. A job that is over sooner shows no bar. */
const longJob = 500;
const betweenUpdates = 50;
const steps = 100;

/** Shows a bar on stderr, if that is a terminal, and clears it when the work ends. */
export async function withProgressBar<T>(work: (progress: Progress) => Promise<T>): Promise<T> {
  // Line wrapping is left on, so that Ctrl-C cannot leave it off.
  const bar = new cliProgress.SingleBar({
    format: "[{bar}] {percentage}% {stage}",
    clearOnComplete: true,
    linewrap: true,
  });
  let due = performance.now() + longJob;
  try {
    return await work(async (stage, done) => {
      if (performance.now() < due) return;
      due = performance.now() + betweenUpdates;
      if (!bar.isActive) bar.start(steps, 0, { stage });
      bar.update(Math.floor(Math.min(done, 1) * steps), { stage });
      // Lets the bar's timer and Ctrl-C through.
      await setImmediate();
    });
  } finally {
    bar.stop();
  }
}
