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
  /** Rows that are, in a strip too thin to have a margin. */
  readonly darkRows?: number;
  /** More of it is lit than dark. */
  readonly solid?: boolean;
}

/** The colours of a drawing whose background is beyond doubt. */
export interface Style {
  readonly background: Colour;
  readonly ink: Colour;
}

/** A clue is for the first of two colours being the background (1), for the second (-1), or says nothing (0). */
type Clue = number;

/** A colour must hold this much more of the cells' edges than of their insides to look like the background. */
const clearLean = 0.15;
/** One colour must cover this much more of the strip than the other, or the strip counts as half lit. */
const clearCover = 0.2;
/** The folder has a habit when three files in four agree. */
const clearHabit = 0.5;
/** A narrower sprite makes as much sense in negative, so its shape cannot overrule its folder. */
const narrowestTellingCell = 16;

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
  // The commonest colour goes first, to win a tie.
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

/** Sprites gather in the middle of their cells, and most leave more than half of them dark. */
function shapeClues(drawing: Drawing, hints: Hints, a: Colour, b: Colour): { lean: Clue; cover: Clue } {
  const isA = drawing.colours.map((colour) => Number(distance(colour, a) < distance(colour, b)));
  const shareOfA = (edge: boolean): number => mean(isA.filter((_, pixel) => onEdge(drawing, hints, pixel) === edge));
  const lean = clue(shareOfA(true) - shareOfA(false), clearLean);
  const cover = clue(2 * mean(isA) - 1, clearCover) * (hints.solid ? -1 : 1);
  return { lean: lean === -cover ? 0 : lean, cover };
}

/** What the folder does with two colours. It is firm when files use this very pair, and all in the same way. */
function folderClue(folder: readonly Style[], a: Colour, b: Colour): { habit: Clue; firm: boolean } {
  const fits = ({ background, ink }: Style, back: Colour, front: Colour): number =>
    Number(alike(background, back)) + Number(alike(ink, front));
  const votes = folder.map((style) => fits(style, a, b) - fits(style, b, a)).filter((vote) => vote !== 0);
  const pairs = votes.filter((vote) => Math.abs(vote) === 2);
  const agreement = mean((pairs.length > 0 ? pairs : votes).map(Math.sign));
  return { habit: clue(agreement, clearHabit), firm: pairs.length > 0 && Math.abs(agreement) === 1 };
}

/** The background of a drawing that has no evident style, from its shape and the styles of its folder. */
export function settleBackground(drawing: Drawing, hints: Hints, folder: readonly Style[]): Colour {
  const painted = opaque(drawing.colours);
  const a = commonest(painted) ?? transparent;
  const others = unlike(painted, a);
  const usedAsBackground = (colour: Colour): boolean => folder.some((style) => alike(style.background, colour));

  if (others.length === 0) {
    // One colour all over is a solid block if the folder draws in it, and otherwise nothing.
    return folderClue(folder, a, transparent).habit < 0 ? transparent : a;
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
  const { lean, cover } = shapeClues(drawing, hints, a, b);
  const { habit, firm } = folderClue(folder, a, b);
  if (firm && lean === -habit) {
    // A thin strip in negative breaks its limits, and the message for that says more.
    if (hints.darkRows) return habit > 0 ? a : b;
    if (cover !== lean || drawing.strip.width < narrowestTellingCell) throw ambiguous(a, b);
  }
  const verdict = lean || habit || cover;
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
