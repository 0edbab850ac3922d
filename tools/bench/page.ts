import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { median } from "../../src/footage/median.ts";
import { framesPerSecond, type GameName, gameNames } from "../../src/machine/games.ts";
import { encodeLink } from "../../src/machine/link.ts";
import { randomPlay } from "../../src/machine/random-play.ts";
import type { Recording } from "../../src/machine/recording.ts";
import { Replay } from "../../src/machine/replay.ts";
import type { Benchmark, Suite } from "./measure.ts";
import { runsOf, seed } from "./runs.ts";

const address = pathToFileURL("dist/coinop.html").href;
const screens = { "1080p": { width: 1920, height: 1080 }, "4K": { width: 3840, height: 2160 } };
const rounds = 5;
const refreshesPerRound = 240;
const seeks = 200;

interface TraceEvent {
  readonly name: string;
  /** Microseconds of CPU time. */
  readonly tdur?: number;
}

/** Gathers what `work` measures on a new page, in a browser with no GPU, `times` times. */
async function onPages<T>(times: number, screen: keyof typeof screens, work: (page: Page) => Promise<T>): Promise<T[]> {
  const [{ chromium }, { findChromium }] = await Promise.all([
    import("@playwright/test"),
    import("../setup/chromium.ts"),
  ]);
  const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu"] });
  try {
    const results: T[] = [];
    while (results.length < times) {
      const page = await browser.newPage({ viewport: screens[screen] });
      results.push(await work(page));
      await page.close();
    }
    return results;
  } finally {
    await browser.close();
  }
}

/** A run cut off at the frame of a game that has the most lines, or on a raster tube the most cycles in its events. */
function busiestScene(game: GameName, reference: string | undefined): Recording {
  const { recording } = runsOf(game, reference, 100_000)[0];
  const replay = new Replay(recording);
  const { machine } = replay;
  let busiest = { load: 0, frames: 0 };
  for (; !replay.finished; replay.step()) {
    const load = machine.vectors.length || machine.cycles().reduce((sum, { cycles }) => sum + cycles, 0);
    if (machine.playing && machine.sound !== 0 && load > busiest.load) busiest = { load, frames: machine.frames };
  }
  const { frames } = busiest;
  return { ...recording, frames, inputs: recording.inputs.filter(([frame]) => frame < frames) };
}

async function takeOver(page: Page, scene: Recording, look?: string): Promise<void> {
  await watch(page, scene);
  if (look) await page.locator("#look").selectOption(look, { force: true });
  await page.locator("#scrubber").fill(String(scene.frames));
  await page.keyboard.press("Enter");
}

/** Plays with quick taps, which cost the most, and gives the refreshes that there were in a second. */
function mashButtons(page: Page): Promise<number> {
  return page.evaluate(async (refreshes) => {
    const codes = ["Space", "ArrowLeft", "Space", "ArrowRight", "Space", "ArrowUp"];
    const began = performance.now();
    for (let i = 0; i < refreshes; i++) {
      await new Promise(requestAnimationFrame);
      const code = codes[(i >> 2) % codes.length];
      if (i % 4 < 2) dispatchEvent(new KeyboardEvent(i % 4 === 0 ? "keydown" : "keyup", { code }));
    }
    return (1000 * refreshes) / (performance.now() - began);
  }, refreshesPerRound);
}

/** The CPU time of the page's animation callback at the 99th percentile, from the browser's own trace. */
async function scriptTime(scene: Recording): Promise<number> {
  const traces = await onPages(rounds, "1080p", async (page): Promise<TraceEvent[]> => {
    await takeOver(page, scene);
    await page
      .context()
      .browser()
      ?.startTracing(page, { categories: ["devtools.timeline"] });
    await mashButtons(page);
    return JSON.parse(String(await page.context().browser()?.stopTracing())).traceEvents;
  });
  const callbacks = traces.flat().filter(({ name }) => name === "FireAnimationFrame");
  const longestFirst = callbacks.map(({ tdur = 0 }) => tdur / 1000).sort((a, b) => b - a);
  // Counted in refreshes, since half of the callbacks are the benchmark's own.
  return longestFirst[Math.floor((rounds * refreshesPerRound) / 100)];
}

async function pictureRate(scene: Recording, look: string, screen: keyof typeof screens): Promise<number> {
  const rates = await onPages(3, screen, async (page) => {
    await takeOver(page, scene, look);
    return mashButtons(page);
  });
  return median(rates);
}

/** From the start of navigation to the first refresh of the display that has the picture. */
async function firstPicture(game: GameName): Promise<number> {
  const times = await onPages(rounds, "1080p", async (page) => {
    await page.addInitScript(() => {
      const drawn = new MutationObserver(() => requestAnimationFrame(() => performance.mark("drawn")));
      drawn.observe(document, { subtree: true, attributeFilter: ["width"] });
    });
    await page.goto(`${address}?game=${game}`);
    return (await page.waitForFunction(() => performance.getEntriesByName("drawn")[0]?.startTime)).jsonValue();
  });
  return median(times);
}

async function watch(page: Page, recording: Recording): Promise<void> {
  await page.goto(`${address}#${encodeLink(recording)}`, { timeout: 0 });
  await page.locator("#scrubber").waitFor({ timeout: 0 });
}

function hoursOf(game: GameName, hours: number): Recording {
  return randomPlay(game, Math.ceil(hours * 3600 * framesPerSecond(game)), seed);
}

/** The script's heap and its typed arrays, in megabytes. */
async function memory(recording: Recording): Promise<number> {
  const [bytes] = await onPages(1, "1080p", async (page) => {
    await watch(page, recording);
    const session = await page.context().newCDPSession(page);
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
    return usedSize + backingStorageSize;
  });
  return bytes / 2 ** 20;
}

async function slowestSeek(game: GameName): Promise<number> {
  const [slowest] = await onPages(1, "1080p", async (page) => {
    await watch(page, hoursOf(game, 1));
    return page.locator("#scrubber").evaluate(async (scrubber: HTMLInputElement, count) => {
      const times: number[] = [];
      while (times.length < count) {
        await new Promise(requestAnimationFrame);
        const began = performance.now();
        scrubber.valueAsNumber = Math.random() * Number(scrubber.max);
        scrubber.dispatchEvent(new Event("input"));
        times.push(performance.now() - began);
      }
      return Math.max(...times);
    }, seeks);
  });
  return slowest;
}

export const pageSuite: Suite = (reference) =>
  gameNames.flatMap((game): Benchmark[] => {
    const scene = (): Recording => busiestScene(game, reference);
    const rates = (["1080p", "4K"] as const).flatMap((screen) =>
      ["tube", "pixels"].map((look) => ({
        name: `${game}: pictures at 60 Hz, ${look} look, ${screen}, no GPU`,
        unit: "frames/s",
        target: 59,
        measure: (): Promise<number> => pictureRate(scene(), look, screen),
      })),
    );
    return [
      {
        name: `${game}: script time a frame, 99th percentile`,
        unit: "ms",
        target: 2,
        measure: () => scriptTime(scene()),
      },
      { name: `${game}: first picture`, unit: "ms", target: 200, measure: () => firstPicture(game) },
      {
        name: `${game}: slowest of ${seeks} seeks in an hour`,
        unit: "ms",
        target: 50,
        measure: () => slowestSeek(game),
      },
      { name: `${game}: memory with 8 hours to rewind`, unit: "MB", measure: () => memory(hoursOf(game, 8)) },
      ...rates,
    ];
  });
