import { InputError } from "../machine/input-error.ts";
import {
  alike,
  black,
  type Colour,
  colourName,
  commonest,
  contrast,
  type Drawing,
  distance,
  transparent,
} from "./drawing.ts";

/** What is known of a strip before anyone draws it. */
export interface Hints {
  /** Columns of the strip that are dark in all usable art. */
  readonly margin?: readonly number[];
  /** Columns that are too, but are too few to go by alone. Most sprites leave both ends dark. */
  readonly darkEnds?: readonly number[];
  /** How many rows at the top are, in a strip too thin to have a margin. */
  readonly darkRows?: number;
  /** More of it is lit than dark, as a rule, and it may fill its cell to the ends. */
  readonly solid?: boolean;
}

/** The colours of a drawing whose background is beyond doubt. */
export interface Style {
  readonly background: Colour;
  readonly ink: Colour;
}

/** A clue is for the first of two colours being the background (1), for the second (-1), or says nothing (0). */
type Clue = number;

// Each of these is the least balance that counts as a clue. A balance runs from -1, all for one colour, to 1.
/** Between the edges of the cells and their insides. */
const clearLean = 0.3;
/** Three pixels in five. Any nearer to even, and the strip counts as half lit. */
const clearCover = 0.2;
/** Seven pixels in eight of the strip's end columns. */
const clearEnds = 0.75;
/** Three files in four. */
const clearHabit = 0.5;
/** A narrower sprite makes as much sense in negative, so its shape cannot overrule its folder. */
const narrowestTellingStrip = 16;

function clue(evidence: number, least: number): Clue {
  return Math.abs(evidence) >= least ? Math.sign(evidence) : 0;
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
}

function opaque(colours: readonly Colour[]): Colour[] {
  return colours.filter((colour) => colour !== transparent);
}

function unlike(colours: readonly Colour[], from: Colour): Colour[] {
  const least = contrast(colours, from) / 2;
  return colours.filter((colour) => !alike(colour, from) && distance(colour, from) >= least);
}

function onEdge({ strip, width }: Drawing, { darkRows }: Hints, pixel: number): boolean {
  const [x, y] = [pixel % strip.width, Math.floor(pixel / width)];
  if (darkRows) return y < darkRows;
  return x === 0 || x === strip.width - 1 || y === 0 || y === strip.height - 1;
}

/** The style of a drawing that tells it by itself: one colour on transparency, or a colour in its margin. */
export function evidentStyle({ colours, width }: Drawing, { margin = [] }: Hints): Style | undefined {
  const painted = opaque(colours);
  const main = commonest(painted) ?? transparent;
  if (painted.length < colours.length && unlike(painted, main).length === 0) {
    return { background: transparent, ink: main };
  }
  // The strip's commonest colour gets a vote, to break a tie.
  const background = commonest([main, ...colours.filter((_, pixel) => margin.includes(pixel % width))]);
  if (margin.length === 0 || background === undefined || background === transparent) return undefined;
  return { background, ink: commonest(unlike(painted, background)) ?? background };
}

function ambiguous(a: Colour, b: Colour): InputError {
  const [first, second] = [colourName(a), colourName(b)];
  return new InputError(
    `it is ambiguous: it could be ${first} on ${second} or ${second} on ${first}; ` +
      "save it in one colour on a transparent background",
  );
}

interface ShapeClues {
  /** Sprites gather in the middle of their cells, and wide ones keep clear of the ends. */
  readonly lean: Clue;
  /** Most leave more than half of the cell dark. */
  readonly cover: Clue;
  /** Its end columns are empty and the rest agrees, which leaves no doubt whatever the folder does. */
  readonly plain: boolean;
}

function shapeClues(drawing: Drawing, hints: Hints, a: Colour, b: Colour): ShapeClues {
  const { width } = drawing.strip;
  const sides = drawing.colours.map((colour) => (distance(colour, a) < distance(colour, b) ? 1 : -1));
  const balance = (within: (pixel: number) => boolean): number => mean(sides.filter((_, pixel) => within(pixel)));
  const edge = balance((pixel) => onEdge(drawing, hints, pixel));
  const inside = balance((pixel) => !onEdge(drawing, hints, pixel));
  const lean = clue(edge - inside, clearLean);
  const cover = clue(mean(sides), clearCover) * (hints.solid ? -1 : 1);
  if (lean === -cover) return { lean: 0, cover, plain: false };

  const ends = balance((pixel) => (hints.darkEnds ?? [0, width - 1]).includes(pixel % width));
  const darkEnds = width >= narrowestTellingStrip && !hints.solid ? clue(ends, clearEnds) : 0;
  if (darkEnds === 0 || darkEnds !== Math.sign(lean + cover)) return { lean, cover, plain: false };
  return { lean: darkEnds, cover, plain: ends === darkEnds };
}

interface FolderClues {
  /** Which of the two colours the folder uses as a background, or does not draw in. */
  readonly habit: Clue;
  /** Most of its files use this very pair in that way. */
  readonly usual: boolean;
  /** And none uses it the other way round. */
  readonly firm: boolean;
}

function folderClues(folder: readonly Style[], a: Colour, b: Colour): FolderClues {
  const fits = ({ background, ink }: Style, back: Colour, front: Colour): number =>
    Number(alike(background, back)) + Number(alike(ink, front));
  const votes = folder.map((style) => fits(style, a, b) - fits(style, b, a)).filter((vote) => vote !== 0);
  const pairs = votes.filter((vote) => Math.abs(vote) === 2);
  const agreement = mean((pairs.length > 0 ? pairs : votes).map(Math.sign));
  const habit = clue(agreement, clearHabit);
  const usual = habit !== 0 && pairs.length > folder.length / 2;
  return { habit, usual, firm: usual && agreement === habit };
}

/** The background of a drawing that has no evident style, from its shape and the styles of its folder. */
export function settleBackground(drawing: Drawing, hints: Hints, folder: readonly Style[]): Colour {
  const painted = opaque(drawing.colours);
  const a = commonest(painted) ?? transparent;
  const others = unlike(painted, a);
  const usedAsBackground = (colour: Colour): boolean => folder.some((style) => alike(style.background, colour));

  if (others.length === 0) {
    // One colour all over is a solid block if the folder draws in it, and otherwise nothing.
    return folderClues(folder, a, transparent).habit < 0 ? transparent : a;
  }
  if (painted.length < drawing.colours.length) {
    // Several colours and transparency: a sprite in colours, or a painted background that an eraser has been over.
    const paper = [a, ...others].filter(usedAsBackground);
    const blackInIt = [a, ...others].some((colour) => alike(colour, black));
    if (paper.length === 0 && !blackInIt) return transparent;
    if (paper.length === 0 || !paper.every((colour) => alike(colour, paper[0]))) throw ambiguous(a, others[0]);
    return paper[0];
  }

  const edge = drawing.colours.filter((colour, pixel) => onEdge(drawing, hints, pixel) && others.includes(colour));
  const b = others.find(usedAsBackground) ?? commonest(edge) ?? others[0];
  const { lean, cover, plain } = shapeClues(drawing, hints, a, b);
  const { habit, usual, firm } = folderClues(folder, a, b);
  // A shot in negative breaks a limit, and the message for that says more.
  if (firm && hints.darkRows) return habit > 0 ? a : b;
  // The clues weigh two colours, and a third could be the background as well as either.
  if (!plain && unlike(others, b).length > 0 && ![a, b].some(usedAsBackground)) throw ambiguous(a, b);
  if (firm && !plain && lean === -habit) throw ambiguous(a, b);
  const verdict = lean || (usual ? habit : habit + cover);
  if (verdict === 0) throw ambiguous(a, b);
  return verdict > 0 ? a : b;
}

/** A pixel is lit if it is opaque, and at least half as far from the background as the farthest pixel is. */
export function litPixels({ colours, width }: Drawing, background: Colour): boolean[] {
  const farthest = contrast(opaque(colours), background);
  return colours.map((colour, pixel) => {
    if (colour === transparent || alike(colour, background)) return false;
    const strength = distance(colour, background) / farthest;
    if (strength >= 1 / 2 || strength < 1 / 3) return strength >= 1 / 2;
    throw new InputError(
      `the pixel at x ${pixel % width}, y ${Math.floor(pixel / width)} is ambiguous: ` +
        `${colourName(colour)} is neither clearly lit nor clearly the background, ${colourName(background)}`,
    );
  });
}
