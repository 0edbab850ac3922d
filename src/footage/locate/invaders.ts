import type { Fit } from "../geometry.ts";
import { onLattice } from "./lattice.ts";
import { type Anchor, type Landmark, type Layout, lightIn, type Sighting, survey } from "./layout.ts";
import { type Mark, Pattern } from "./pattern.ts";
import type { Plate } from "./plate.ts";

const playfield = { x: 0, y: 0, width: 224, height: 256 };
const pitch = 8;
/** Characters that have less light than most, in any lettering. */
const slight: Readonly<Record<string, number>> = { "<": 0.5, ">": 0.5, "-": 0.35, "1": 0.65, I: 0.7, T: 0.75, C: 0.8 };

/** A glyph lights columns 1 to 5 and rows 1 to 7 of its cell. */
function text(words: string, x: number, y: number, above = 4): Pattern {
  const marks = [...words].flatMap((glyph, place): Mark[] => {
    const left = x + pitch * place + 1;
    return glyph === " " ? [] : [[left, left + 5, slight[glyph] ?? 1]];
  });
  return new Pattern(marks, [[y + 1, y + pitch, 1]], [6, above, 6, 4]);
}

const fixed = (pattern: Pattern, weight: number): Landmark => ({ patterns: [pattern], weight, always: true });
const passing = (pattern: Pattern, weight: number): Landmark => ({ patterns: [pattern], weight });

const headings = [text("SCORE<1>", 8, 8), text("HI-SCORE", 80, 8), text("SCORE<2>", 152, 8)].map((word) =>
  fixed(word, 1),
);
const firstScore = passing(text("0000", 24, 24), 0.5);
const highScore = fixed(text("0000", 88, 24), 0.5);
const secondScore = passing(text("0000", 168, 24), 0.5);
/** The ground line is just above these, with one dark row between. */
const credit = fixed(text("CREDIT", 136, 240, 1), 1.2);
const credits = fixed(text("00", 192, 240, 1), 0.5);
const cannons = passing(text("3", 8, 240, 1), 0.3);
const shieldMarks = [32, 77, 122, 167].map((x): Mark => [x, x + 22, 1]);
const shields = passing(
  new Pattern(
    shieldMarks,
    [
      [192, 194, 0.7],
      [194, 204, 1],
      [204, 206, 0.7],
      [206, 208, 0.5],
    ],
    [12, 4, 12, 4],
  ),
  1,
);
const ground = passing(
  new Pattern(
    [
      [8, 70, 1],
      [70, 132, 1],
    ],
    [[239, 240, 1]],
    [0, 3, 0, 1],
  ),
  0.3,
);

const anchor = (own: Landmark, partner: Landmark, box = own.patterns[0].box): Anchor => ({ own, partner, box });

/** Enough by itself: three headings and a score, say, or the bottom line and the shields. */
const enough = 2.4;

/** Whether the cannon's row has one bright thing of about its width in it. */
function hasCannon(plate: Plate, fit: Fit): boolean {
  const light = (x: number, y: number, width: number, height: number): number =>
    lightIn(plate, fit, { x, y, width, height });
  const shield = Math.max(...shieldMarks.map(([left]) => light(left, 192, 22, 16)));
  const places = Array.from({ length: 104 }, (_, place) => light(2 * place, 216, 16, 8));
  const lit = places.filter((place) => place > shield / 3).length;
  return lit >= 2 && lit <= 12;
}

function convinces(plate: Plate, { fit, seen, evidence }: Sighting): boolean {
  if (evidence >= enough) return true;
  // A close crop may have no lettering at all.
  const lettered = [...headings, credit].some(({ patterns }) => patterns[0].inView(plate, fit));
  if (lettered || !seen.includes(shields) || shields.patterns[0].likeness(plate, fit) < 0.9) return false;
  return hasCannon(plate, fit) && survey(plate, fit, playfield, pitch, 12).empty > 0.5;
}

export const invadersLayout: Layout = {
  playfield,
  landmarks: [...headings, firstScore, highScore, secondScore, credit, credits, cannons, shields, ground],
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
  smallestScale: 0.4,
  convinces,
  sharpen: onLattice,
};
