import { basename } from "node:path";
import { deflateRawSync } from "node:zlib";
import { cabinets } from "../machine/games.ts";
import { type Ink, Sheet } from "./align/ink.ts";
import type { Comparison } from "./compare.ts";
import type { Progress } from "./progress.ts";
import { page } from "./report/page.ts";
import type { Slide } from "./report/viewer.ts";

/** A longer clip is cut into this many stretches, and the worst picture of each is kept. */
const mostStretches = 1500;
/** So is every picture this near to where the clip parts from the run. */
const aroundParting = 30;
/** In characters of packed pictures. Noisy footage packs badly, and is thinned further to fit. */
const mostPacked = 12_000_000;

/** The places in the alignment that get a slide, in order. */
function chosen({ judgement: { marks, parting } }: Comparison, stretches: number): number[] {
  const { layout, pixels } = marks;
  const places = new Set([0, layout.length - 1]);
  const stretch = Math.ceil(layout.length / stretches);
  for (let from = 0; from < layout.length; from += stretch) {
    let worst = from;
    for (let at = from; at < Math.min(from + stretch, layout.length); at++) {
      if ((layout[at] - layout[worst] || pixels[at] - pixels[worst]) < 0) worst = at;
    }
    places.add(worst);
  }
  for (let at = -aroundParting; parting && at <= aroundParting; at++) places.add(parting.at + at);
  return [...places].filter((at) => at >= 0 && at < layout.length).sort((a, b) => a - b);
}

async function slidesOf(comparison: Comparison, stretches: number, progress: Progress): Promise<Slide[]> {
  const { table, alignment, judgement } = comparison;
  const { marks, judged } = judgement;
  const sheet = new Sheet(table.stencil.width, table.stencil.height);
  const packed = (ink: Ink): string => {
    sheet.put(ink);
    const bytes = deflateRawSync(sheet.words);
    sheet.remove(ink);
    return bytes.toString("base64");
  };
  const slides: Slide[] = [];
  let size = 0;
  for (const at of chosen(comparison, stretches)) {
    await progress("writing the report", at / marks.layout.length);
    const [picture, frame] = [table.first + at, alignment.frames[at]];
    const [footage, ours] = [packed(table.ink(picture)), packed(table.run.scene(frame).ink)];
    size += footage.length + ours.length;
    if (size > mostPacked && stretches > 1) return slidesOf(comparison, stretches >> 1, progress);
    const time = table.clip.timed ? table.times[picture] : null;
    slides.push({
      picture,
      frame,
      time,
      layout: marks.layout[at],
      pixels: marks.pixels[at],
      judged: at < judged,
      footage,
      ours,
    });
  }
  return slides;
}

/** One HTML page that needs nothing else. `lines` are the summary. */
export async function reportOf(
  comparison: Comparison,
  footagePath: string,
  lines: readonly string[],
  progress: Progress,
): Promise<string> {
  const { table, judgement } = comparison;
  const { parting, verdict } = judgement;
  const slides = await slidesOf(comparison, mostStretches, progress);
  const differs = parting && verdict === "difference";
  return page({
    title: basename(footagePath),
    lines,
    screen: { width: table.stencil.width, height: table.stencil.height },
    window: cabinets[table.clip.game].tube.window,
    slides,
    firstDifference: differs ? slides.findIndex(({ picture }) => picture === table.first + parting.at) : null,
    faults: differs ? parting.faults.map(({ place: { x, y, width, height } }) => ({ x, y, width, height })) : [],
  });
}
