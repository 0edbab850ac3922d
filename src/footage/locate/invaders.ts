import type { Rectangle } from "../../hardware/monitor.ts";
import type { Fit } from "../geometry.ts";
import { hasCannon, invadersIn, isMostlyDark, playfield } from "./invaders-play.ts";
import { onLattice } from "./lattice.ts";
import { type Anchor, type Landmark, type Layout, lightIn, likeness, type Sighting } from "./layout.ts";
import { type Margins, type Mark, Pattern } from "./pattern.ts";
import type { Plate } from "./plate.ts";

const pitch = 8;
/** Characters that have less light than most, in any lettering. */
const slight: Readonly<Record<string, number>> = { "<": 0.5, ">": 0.5, "-": 0.35, "1": 0.65, I: 0.7, T: 0.75, C: 0.8 };

/** A glyph lights columns 1 to 5 and rows 1 to 7 of its cell. */
function glyphs(words: string, x: number, y: number): Mark[] {
  return [...words].flatMap((glyph, place): Mark[] => {
    const left = x + pitch * place + 1;
    return glyph === " " ? [] : [[left, y + 1, left + 5, y + pitch, slight[glyph] ?? 1]];
  });
}

const around: Margins = [6, 4, 6, 4];
const text = (words: string, x: number, y: number): Pattern => new Pattern(glyphs(words, x, y), around);

const groundRow = 239;
/** The lowest rows of a glyph. */
const foot = 2;

/** In play the ground is just above the bottom line, so only the darkness below, and the letters' feet, can place it. */
function footer(words: string, x: number): Pattern {
  const marks = glyphs(words, x, groundRow + 1).flatMap(([left, top, right, bottom, weight]): Mark[] => [
    [left, top, right, bottom - foot, weight],
    [left, bottom - foot, right, bottom, weight],
  ]);
  return new Pattern(marks, [around[0], 0, around[2], around[3]]);
}

const fixed = (pattern: Pattern, weight: number): Landmark => ({ patterns: [pattern], weight, always: true });
const passing = (pattern: Pattern, weight: number): Landmark => ({ patterns: [pattern], weight });

const headings = [text("SCORE<1>", 8, 8), text("HI-SCORE", 80, 8), text("SCORE<2>", 152, 8)].map((word) =>
  fixed(word, 1),
);
const firstScore = passing(text("0000", 24, 24), 0.5);
const highScore = fixed(text("0000", 88, 24), 0.5);
const secondScore = passing(text("0000", 168, 24), 0.5);
const credit = fixed(footer("CREDIT", 136), 1.2);
const credits = fixed(footer("00", 192), 0.5);
const cannons = passing(footer("3", 8), 0.3);
const shieldBoxes = [32, 77, 122, 167].map((x) => ({ x, y: 192, width: 22, height: 16 }));
/** A shield is narrower at the top, and has an arch below. */
const shieldLayers = [
  [0, 2, 0.7],
  [2, 12, 1],
  [12, 14, 0.7],
  [14, 16, 0.5],
];
const shieldMarks = shieldBoxes.flatMap(({ x, y, width }) =>
  shieldLayers.map(([top, bottom, weight]): Mark => [x, y + top, x + width, y + bottom, weight]),
);
const shields = passing(new Pattern(shieldMarks, [12, 4, 12, 4]), 1);
/** In two halves, so that it is not any one blot. CREDIT is too close beneath the rest of it. */
const groundMarks = [8, 70].map((x): Mark => [x, groundRow, x + 62, groundRow + 1, 1]);
const ground = passing(new Pattern(groundMarks, [0, 3, 0, 1]), 0.3);

const landmarks = [...headings, firstScore, highScore, secondScore, credit, credits, cannons, shields, ground];

const anchor = (own: Landmark, partner: Landmark, box = own.patterns[0].box): Anchor => ({ own, partner, box });

/** Enough by itself: three headings, say, or all that is on and below the ground line. */
const enough = 1.9;
/** The more of the screen is in view, the more is asked for: this share of what every scene has there. */
const leastShare = 0.55;

/** A close crop may have no lettering at all. Then the shields must be as alike as this, with a cannon beneath. */
const wholeShields = 0.9;
/** Or else this many invaders must stand just where the fit has their bands. */
const leastFleet = 8;
/** The evidence that such a crop loses merely by being one. */
const closeCrop = 0.4;

/** The scores' line is blank between the scores, as a page of text is not. */
const blanks = [2, 60, 124, 144, 204].map((x) => ({ x, y: 25, width: 18, height: 7 }));
/** The evidence that a lit blank takes away. A whole screen can afford a caption over two. */
const perBlankLit = 1.5;

/** How many blanks have over half the light of the high score. The backdrop is taken from just above each. */
function blanksLit(plate: Plate, fit: Fit): number {
  const ink = (box: Rectangle): number => lightIn(plate, fit, box) - lightIn(plate, fit, { ...box, y: 18, height: 5 });
  const lettering = ink(highScore.patterns[0].box);
  return lettering > 0 ? blanks.filter((blank) => ink(blank) > lettering / 2).length : 0;
}

function convinces(plate: Plate, sighting: Sighting): boolean {
  const { fit, seen } = sighting;
  const evidence = sighting.evidence - perBlankLit * blanksLit(plate, fit);
  const expected = landmarks.filter(({ always, patterns }) => always && patterns[0].inView(plate, fit));
  const share = leastShare * expected.reduce((sum, { weight }) => sum + weight, 0);
  if (evidence >= Math.max(enough, share)) return true;
  if (evidence < share - closeCrop || !expected.every((landmark) => seen.includes(landmark))) return false;
  if (!isMostlyDark(plate, fit)) return false;
  const sheltered = expected.length === 0 && likeness(shields, plate, fit) >= wholeShields;
  return (
    (sheltered && hasCannon(plate, fit, shieldBoxes)) || invadersIn(plate, onLattice(plate, sighting)) >= leastFleet
  );
}

export const invadersLayout: Layout = {
  playfield,
  landmarks,
  anchors: [
    anchor(headings[0], headings[1]),
    anchor(headings[1], headings[2]),
    anchor(headings[2], headings[1]),
    anchor(headings[1], headings[0], { x: 9, y: 9, width: 205, height: 7 }),
    anchor(firstScore, highScore),
    anchor(credit, credits),
    anchor(credit, credits, { x: 137, y: 241, width: 69, height: 7 }),
    anchor(shields, shields),
  ],
  reach: 1,
  likenesses: [0.78, 0.94],
  scales: [0.4, 0.9],
  // Filling a 16:9 picture is 2.03.
  mostStretch: 2.2,
  convinces,
  sharpen: onLattice,
};
