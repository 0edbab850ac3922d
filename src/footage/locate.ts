import type { Rectangle } from "../hardware/monitor.ts";
import type { GameName } from "../machine/games.ts";
import { clamp } from "../parts/clamp.ts";
import type { Footage } from "./decode.ts";
import {
  fitOf,
  fromUpright,
  type Location,
  type Playfield,
  placed,
  type Rotation,
  rotations,
  type Size,
  toUpright,
} from "./geometry.ts";
import { findBlobs, findWords } from "./locate/blobs.ts";
import { type Sighting, span } from "./locate/layout.ts";
import { layouts } from "./locate/layouts.ts";
import { blended, type Grey, Plate, shrunk } from "./locate/plate.ts";
import { Search } from "./locate/search.ts";

export type { Location, Playfield, Rotation } from "./geometry.ts";

/** What the user already knows. It is taken as true. */
export type Hints = Partial<Location>;

/** The places in a clip that are looked at, in turn, until one shows a game well. */
const glances = [0, 0.5, 0.25, 0.75, 0.95];
const picturesPerGlance = 6;
/** Those of a glance are at most this many apart, so that little is decoded for it. */
const widestSpacing = 24;
/** Larger pictures are shrunk for the search, and then looked at closely where the game is. */
const mostPixels = 4_000_000;
/** The room left around a playfield for a closer look, as a share of its size. */
const surround = 0.1;

interface Find {
  readonly game: GameName;
  readonly rotation: Rotation;
  readonly sighting: Sighting;
}

function shrinkFactor({ width, height }: Size): number {
  return Math.ceil(Math.sqrt((width * height) / mostPixels));
}

async function glance(footage: Footage, start: number, part: Rectangle): Promise<Grey[]> {
  const every = Math.max(1, Math.min(Math.floor((footage.count ?? 0) / picturesPerGlance), widestSpacing));
  const pictures: Grey[] = [];
  for await (const picture of footage.pictures({ start, every })) {
    if (pictures.push(shrunk(picture, shrinkFactor(part), part)) === picturesPerGlance) break;
  }
  return pictures;
}

function gamesOf({ game }: Hints): GameName[] {
  return game ? [game] : (Object.keys(layouts) as GameName[]);
}

function rotationsOf({ rotation }: Hints): readonly Rotation[] {
  return rotation === undefined ? rotations : [rotation];
}

function better<T extends Find>(a: T | undefined, b: T): T {
  return a && a.sighting.score >= b.sighting.score ? a : b;
}

/** No other game or rotation could beat this much evidence. */
const beyondDoubt = 3.5;

function search(picture: Grey, hints: Hints): Find | undefined {
  const blobs = findBlobs(picture);
  let found: Find | undefined;
  for (const rotation of rotationsOf(hints)) {
    const plate = new Plate(picture, rotation);
    const words = findWords(blobs.map((list) => list.map((blob) => toUpright(blob, picture, rotation))));
    for (const game of gamesOf(hints)) {
      const sighting = new Search(layouts[game], plate).among(words);
      if (sighting) found = better(found, { game, rotation, sighting });
      if (found && found.sighting.evidence >= beyondDoubt) return found;
    }
  }
  return found;
}

/** Tells the game and rotation of a playfield that is known. */
function identify(picture: Grey, box: Rectangle, hints: Hints): Find | undefined {
  let found: Find | undefined;
  for (const rotation of rotationsOf(hints)) {
    const plate = new Plate(picture, rotation);
    for (const game of gamesOf(hints)) {
      const search = new Search(layouts[game], plate);
      const sighting = search.near(fitOf(layouts[game].playfield, toUpright(box, picture, rotation)));
      if (search.convinces(sighting)) found = better(found, { game, rotation, sighting });
    }
  }
  return found;
}

/** Fits again on the blend of all the pictures that show the game there. */
function settle({ game, rotation, sighting }: Find, pictures: readonly Grey[]): (Find & { plate: Plate }) | undefined {
  const layout = layouts[game];
  const showing = pictures.filter((picture) => {
    const search = new Search(layout, new Plate(picture, rotation));
    return search.judge(sighting.fit).evidence >= sighting.evidence / 2;
  });
  if (showing.length === 0) return undefined;
  const plate = new Plate(blended(showing), rotation);
  const search = new Search(layout, plate);
  const grown = search.grown(sighting.fit, sighting.seen[0].patterns[0].box);
  const polished = search.polished(sighting.fit);
  const settled = grown.score > polished.score ? grown : polished;
  return settled.seen.length > 0 ? { game, rotation, plate, sighting: settled } : undefined;
}

/** Whether landmarks were seen near both the top and the bottom, so that no other scene could tell more. */
function pinnedDown({ game, sighting }: Find): boolean {
  const [top, bottom] = span(sighting.seen, "y");
  return bottom - top > layouts[game].playfield.height / 2;
}

/** Looks at part of each picture. A playfield in the hints goes with the whole picture only. */
async function locateIn(footage: Footage, part: Rectangle, hints: Hints): Promise<Location | undefined> {
  const { game, playfield } = hints;
  const factor = shrinkFactor(part);
  const [x, y, width, height] = playfield?.map((value) => value / factor) ?? [];
  const look = (picture: Grey): Find | undefined =>
    playfield ? identify(picture, { x, y, width, height }, hints) : search(picture, hints);

  let best: (Find & { plate: Plate }) | undefined;
  for (const start of footage.still ? [0] : glances) {
    const pictures = await glance(footage, start, part);
    if (pictures.length === 0) continue;
    const again = best && settle(best, pictures);
    const found = again
      ? undefined
      : (look(blended(pictures)) ?? (pictures.length > 1 ? look(pictures[pictures.length - 1]) : undefined));
    if (found && playfield) return { game: found.game, playfield, rotation: found.rotation };
    const settled = again ?? (found && settle(found, pictures));
    if (settled) best = better(best, settled);
    if (best && pinnedDown(best)) break;
  }
  if (!best) return game && playfield ? { game, playfield, rotation: 0 } : undefined;

  const layout = layouts[best.game];
  const size = { width: Math.floor(part.width / factor), height: Math.floor(part.height / factor) };
  const box = fromUpright(placed(layout.playfield, layout.sharpen(best.plate, best.sighting)), size, best.rotation);
  const inFile = (value: number, from = 0): number => Math.round((from + value * factor) * 100) / 100 + 0;
  return {
    game: best.game,
    playfield: [inFile(box.x, part.x), inFile(box.y, part.y), inFile(box.width), inFile(box.height)],
    rotation: best.rotation,
  };
}

/** The whole pixels of the picture that hold a playfield and its surroundings. */
function partAround([x, y, width, height]: Playfield, size: Size): Rectangle {
  const edges = (from: number, length: number, most: number): number[] =>
    [-surround, 1 + surround].map((share) => clamp(Math.round(from + share * length), 0, most));
  const [[left, right], [top, bottom]] = [edges(x, width, size.width), edges(y, height, size.height)];
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** Finds the game in the footage, from a few pictures however long it is. Undefined if neither game is there. */
export async function locate(footage: Footage, hints: Hints = {}): Promise<Location | undefined> {
  const { game, playfield, rotation } = hints;
  if (game && playfield && rotation !== undefined) return { game, playfield, rotation };
  const whole = { x: 0, y: 0, width: footage.width, height: footage.height };
  const found = await locateIn(footage, whole, hints);
  if (!found || playfield) return found;
  const part = partAround(found.playfield, whole);
  if (shrinkFactor(part) === shrinkFactor(whole)) return found;
  return (await locateIn(footage, part, { game: found.game, rotation: found.rotation })) ?? found;
}
