import type { Rectangle } from "../../hardware/monitor.ts";
import { union } from "../geometry.ts";
import { type Grey, shrunk } from "./plate.ts";

/** No one level parts lettering from its ground in every capture, so several are tried. */
const levels = [12, 28, 56, 100, 150, 205];
/** Halving a picture closes scanlines and joins dotted strokes. */
const smallestHalved = 200;
/** A level with more than this is noise or texture. */
const mostBlobs = 6000;
const mostRuns = 150_000;
/** The widest gaps bridged in turn, in heights of the text: letters to words, and words to lines. */
const gaps = [0.3, 0.6, 1, 1.6, 2.6, 4];
/** A line of text is at most this much taller than its tallest letter. */
const mostUneven = 1.25;
/** A letter is 7 times as tall as a hyphen. A window's frame is taller still, and must not swallow what it holds. */
const mostTaller = 9;

/** The boxes of the connected patches that are brighter than `level`. */
function blobsAbove({ width, height, light }: Grey, level: number, factor: number): Rectangle[] {
  const [lefts, rights, rows, parents]: number[][] = [[], [], [], []];
  const rootOf = (run: number): number => {
    while (parents[run] !== run) run = parents[run] = parents[parents[run]];
    return run;
  };
  for (let y = 0, above = 0; y < height; y++) {
    const first = lefts.length;
    if (first > mostRuns) return [];
    for (let x = 0, at = y * width; x < width; x++) {
      if (light[at + x] <= level) continue;
      const left = x;
      while (x < width && light[at + x] > level) x++;
      const run = lefts.push(left) - 1;
      rights.push(x);
      rows.push(y);
      parents.push(run);
      while (above < first && rights[above] < left) above++;
      for (let other = above; other < first && lefts[other] <= x; other++) {
        const [a, b] = [rootOf(run), rootOf(other)];
        parents[Math.max(a, b)] = Math.min(a, b);
      }
    }
    above = first;
  }
  // A root is its blob's first run, so it has the top row, and can gather the other three edges.
  const bottoms = rows.slice();
  const roots: number[] = [];
  for (let run = 0; run < lefts.length; run++) {
    const root = rootOf(run);
    if (root === run) roots.push(run);
    lefts[root] = Math.min(lefts[root], lefts[run]);
    rights[root] = Math.max(rights[root], rights[run]);
    bottoms[root] = rows[run];
  }
  const blobs = roots.filter((root) => rights[root] - lefts[root] > 1 || bottoms[root] > rows[root]);
  if (blobs.length > mostBlobs) return [];
  return blobs.map((root) => ({
    x: lefts[root] * factor,
    y: rows[root] * factor,
    width: (rights[root] - lefts[root]) * factor,
    height: (bottoms[root] + 1 - rows[root]) * factor,
  }));
}

/** The picture's bright patches: one list for each level of brightness at each size. */
export function findBlobs(picture: Grey): Rectangle[][] {
  const lists: Rectangle[][] = [];
  for (let grey = picture, factor = 1; ; grey = shrunk(grey, 2), factor *= 2) {
    for (const level of levels) lists.push(blobsAbove(grey, level, factor));
    if (Math.min(grey.width, grey.height) < 2 * smallestHalved) return lists;
  }
}

/** Whether a box carries on a line of text, across a gap of at most `gap` times its height. */
function continues(chain: Rectangle, box: Rectangle, gap: number): boolean {
  const [short, tall] = [Math.min(chain.height, box.height), Math.max(chain.height, box.height)];
  const height = Math.max(chain.y + chain.height, box.y + box.height) - Math.min(chain.y, box.y);
  const beyond = box.x - chain.x - chain.width;
  return height <= mostUneven * tall + 1 && tall <= mostTaller * short && beyond >= -height && beyond <= gap * height;
}

/** Joins boxes that follow each other on a line. They come, and go, in order from the left. */
function chained(boxes: readonly Rectangle[], gap: number): Rectangle[] {
  const chains: Rectangle[] = [];
  const lastOnRow: number[] = [];
  for (const box of boxes) {
    let index = lastOnRow[box.y + (box.height >> 1)];
    const chain = chains[index];
    if (chain && continues(chain, box, gap)) chains[index] = union(chain, box);
    else index = chains.push(box) - 1;
    for (let row = box.y; row < box.y + box.height; row++) lastOnRow[row] = index;
  }
  return chains;
}

/** Every box that might be a letter, a word or a line of text, once each. */
export function findWords(blobs: readonly Rectangle[][]): Rectangle[] {
  const words = new Map<string, Rectangle>();
  for (const list of blobs) {
    let boxes = list.toSorted((a, b) => a.x - b.x);
    const found = new Set(boxes);
    for (const gap of gaps) {
      boxes = chained(boxes, gap);
      for (const box of boxes) found.add(box);
    }
    for (const box of found) words.set(`${box.x} ${box.y} ${box.width} ${box.height}`, box);
  }
  return [...words.values()];
}
