import { type Axis, along, type Fit, rescaled } from "../geometry.ts";
import { column, digits, glyph, lit, phrase, row } from "./asteroids-lettering.ts";
import { type Anchor, type Landmark, type Layout, lightIn, type Sighting, span, survey } from "./layout.ts";
import { type Mark, Pattern } from "./pattern.ts";
import type { Plate } from "./plate.ts";
import { onStrokes, type Stroke } from "./strokes.ts";

const playfield = { x: column(0), y: row(896), width: 1024, height: 768 };
const scoreLine = 876;

const strokes = new Map<Landmark, Stroke[]>();

function landmark(patterns: Pattern[], weight: number, known: Stroke[] = [], always = false): Landmark {
  const made = { patterns, weight, always };
  strokes.set(made, known);
  return made;
}

/** The lines along the top and bottom of a row of text. */
function rules(left: number, right: number, bottom: number, top: number): Stroke[] {
  return [bottom, top].map((y) => ({ at: row(y), from: column(left), to: column(right) }));
}

/** A score has five places and ends in 0. */
function score(x: number, scale: number, always = false): Landmark {
  const at = (place: number): number => x + place * glyph.pitch * scale;
  const [gap, clear] = [3 * scale, 20];
  const below = scale === 1 ? clear : 7;
  const patterns = [
    digits("00", at(3), scoreLine, scale, [clear, clear, clear, below]),
    digits("??0", at(2), scoreLine, scale, [gap, clear, clear, below]),
    digits("?10", at(2), scoreLine, scale, [gap, clear, clear, below]),
    digits("1?0", at(2), scoreLine, scale, [gap, clear, clear, below]),
    digits("10", at(3), scoreLine, scale, [gap, clear, clear, below]),
    digits("?0", at(3), scoreLine, scale, [clear, clear, clear, below]),
  ];
  const [left, right, top] = [at(4), at(4) + glyph.width * scale, scoreLine + glyph.height * scale];
  return landmark(patterns, 1, rules(left + 2 * scale, right - 2 * scale, scoreLine, top), always);
}

/** Ships 16 wide stand shoulder to shoulder, and are narrow at the top. */
function lives(x: number): Landmark {
  const ships = (count: number, after: number): Pattern => {
    const marks = Array.from({ length: count }, (_, ship): Mark[] => {
      const middle = x + 16 * ship;
      return [lit(middle - 7, 842, middle + 7, 853), lit(middle - 3, 855, middle + 3, 866, 1.1)];
    });
    return new Pattern(marks.flat(), [14, 6, after, 12]);
  };
  return landmark([ships(1, 14), ships(2, 14), ships(3, 14), ships(4, 0)], 0.7);
}

function message(choices: readonly string[], x: number, y: number): Landmark {
  const patterns = choices.map((words) => phrase(words, x, y, [16, 6, 16, 6]));
  return landmark(patterns, 1, rules(x, x + 2 * glyph.pitch * choices[0].length, y, y + 2 * glyph.height));
}

const [firstScore, bestScore, secondScore] = [score(100, 2), score(480, 1, true), score(768, 2)];
const prices = message(["1 COIN 1 PLAY", "1 COIN 2 PLAYS", "2 COINS 1 PLAY"], 320, 228);
/** The original has a maker's line here, whose wording differs between its revisions. */
const makersLine = landmark(
  [new Pattern([lit(400, 126, 460, 138), lit(476, 126, 532, 138), lit(548, 126, 580, 138)], [20, 12, 20, 10])],
  1,
  rules(400, 580, 126, 138),
);
const firstLives = lives(160);
const landmarks = [
  ...[firstScore, bestScore, secondScore, firstLives, lives(828), prices, makersLine],
  message(["PUSH START"], 400, 792),
  message(["GAME OVER"], 400, 628),
  message(["PLAYER 1", "PLAYER 2"], 400, 728),
  message(["HIGH SCORES"], 400, 728),
  message(["PLEASE ENTER YOUR INITIALS"], 48, 648),
];

/** A blob may be the last digit of a score, or the last two, or more. */
function scoreAnchors(own: Landmark, partner: Landmark, scale: number): Anchor[] {
  const { box } = own.patterns[0];
  // The pattern allows for strokes that are further out than a blob's edges are.
  const inset = scale - 1;
  return [1, 2, 3, 4, 5].map((places) => {
    const more = (places - 2) * glyph.pitch * scale - inset;
    const [width, height] = [box.width + more - inset, box.height - 2 * inset];
    return { own, partner, box: { x: box.x - more, y: box.y + inset, width, height } };
  });
}

/** Any scene has at least two scores, and a third, or ships, or a message. */
const enough = 2.3;
/** With this much, the rest of the screen need not be dark. */
const enoughOnBackdrop = 3.1;
/** The most crowded screen has, all over, about a tenth of the light that its lettering has. */
const mostLight = 0.18;

/** Above the scores there is only darkness, or a window's frame. */
const sky = { ...playfield, y: row(922), height: 16 };
/** The share of its squares that are empty, at the least. */
const leastEmpty = { sky: 0.65, playfield: 0.55 };
/** The side of those squares, and the levels of light by which an empty one may differ from the rest. */
const [square, noise] = [32, 4];

function convinces(plate: Plate, { fit, seen, evidence }: Sighting): boolean {
  if (evidence < enough) return false;
  if (evidence >= enoughOnBackdrop) return true;
  // Smaller squares are noisier.
  if (survey(plate, fit, sky, sky.height, 4 * noise).empty < leastEmpty.sky) return false;
  const { dark, mean, empty } = survey(plate, fit, playfield, square, noise);
  const lights = seen.map(({ patterns }) => lightIn(plate, fit, patterns[0].box) - dark).sort((a, b) => a - b);
  return empty > leastEmpty.playfield && mean - dark < mostLight * lights[lights.length >> 1];
}

/** The lettering at the top gives the height to within about this share. */
const heightDoubt = 0.06;

/** Captures that centre the beam's range, or the world with its scores, have about this y in the middle. */
const middleOfPicture = 516.5;

/** With nothing seen lower down, a height that makes square pixels, or that centres the picture, is the likely one. */
function likelyHeight(plate: Plate, { x, y }: Fit): Axis {
  const pivot = row(scoreLine + glyph.height);
  const place = along(y, pivot);
  const centred = (plate.height / 2 - place) / (row(middleOfPicture) - pivot);
  const near = (scale: number, doubt: number): boolean => Math.abs(scale / y.scale - 1) < doubt;
  const scale = near(x.scale, heightDoubt) ? x.scale : near(centred, heightDoubt / 3) ? centred : y.scale;
  return rescaled(y, pivot, scale);
}

function sharpen(plate: Plate, { fit, seen }: Sighting): Fit {
  const sharp = onStrokes(
    plate,
    fit,
    seen.flatMap((landmark) => strokes.get(landmark) ?? []),
  );
  const [top, bottom] = span(seen, "y");
  return bottom - top > playfield.height / 2 ? sharp : { x: sharp.x, y: likelyHeight(plate, sharp) };
}

export const asteroidsLayout: Layout = {
  playfield,
  landmarks,
  anchors: [
    ...scoreAnchors(firstScore, bestScore, 2),
    ...scoreAnchors(secondScore, bestScore, 2),
    ...scoreAnchors(bestScore, firstScore, 1),
    { own: makersLine, partner: bestScore, box: makersLine.patterns[0].box },
    { own: prices, partner: makersLine, box: prices.patterns[0].box },
  ],
  reach: 2,
  likenesses: [0.65, 0.88],
  scales: [0.1, 0.35],
  // Filling a 16:9 picture, or a square one, is 1.33.
  mostStretch: 1.5,
  convinces,
  sharpen,
};
