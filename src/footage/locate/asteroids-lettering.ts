import { type Margins, type Mark, Pattern } from "./pattern.ts";

/** A beam position is the middle of its screen pixel, and the beam's y goes up. */
export const column = (beamX: number): number => beamX + 0.5;
export const row = (beamY: number): number => 1023.5 - beamY;

/** At scale 1. */
export const glyph = { width: 8, height: 12, pitch: 12 };
/** How far a stroke's light reaches to each side, in screen pixels. */
const glow = 1;

/** The light of lines that lie within these beam positions. */
export function lit(left: number, bottom: number, right: number, top: number, weight = 1, reach = glow): Mark {
  return [column(left) - reach, row(top) - reach, column(right) + reach, row(bottom) + reach, weight];
}

/** Letters that have less light than most, in any lettering. */
const slight: Readonly<Record<string, number>> = { C: 0.7, I: 0.7, L: 0.5, Y: 0.5, T: 0.5 };

/** A phrase at scale 2, each letter as an even patch of light. */
export function phrase(words: string, x: number, y: number, margins: Margins): Pattern {
  const marks = [...words].flatMap((letter, place): Mark[] => {
    const left = x + 2 * glyph.pitch * place;
    const [middle, top] = [left + glyph.width, y + 2 * glyph.height];
    if (letter === " ") return [];
    if (letter === "1") return [lit(middle - glow, y, middle + glow, top)];
    return [lit(left, y, left + 2 * glyph.width, top, slight[letter] ?? 1)];
  });
  return new Pattern(marks, margins);
}

/** How likely a digit is to have light along its left, right, top and bottom, and inside. "?" is any digit but 1. */
const digitStrokes: Readonly<Record<string, readonly number[]>> = {
  "0": [1, 1, 1, 1, 0],
  "?": [0.55, 0.8, 0.9, 0.75, 0.15],
};

/** Digits stroke by stroke, which is what tells a score from a rock or a word. In any lettering a 0 is a ring. */
export function digits(figures: string, x: number, y: number, scale: number, margins: Margins): Pattern {
  // Wide enough for a fit that is a little out, and for cut corners.
  const reach = glow * scale;
  const top = y + glyph.height * scale;
  const marks = [...figures].flatMap((figure, place): Mark[] => {
    const left = x + glyph.pitch * scale * place;
    const right = left + glyph.width * scale;
    if (figure === "1") return [lit((left + right) / 2, y, (left + right) / 2, top, 1, reach)];
    const [onLeft, onRight, onTop, onBottom, inside] = digitStrokes[figure];
    const within = 2 * reach;
    return [
      lit(left, y, left, top, onLeft, reach),
      lit(right, y, right, top, onRight, reach),
      lit(left + within, top, right - within, top, onTop, reach),
      lit(left + within, y, right - within, y, onBottom, reach),
      lit(left + within, y + within, right - within, top - within, inside, reach),
    ];
  });
  return new Pattern(marks, margins);
}
