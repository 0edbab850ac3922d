import type { NamedShape, Point, Shape, VectorRom } from "../hardware/vector-rom.ts";
import { completeShapes, extents, numbered, rotations } from "./shapes.ts";

/** From one character to the next, at scale 1. */
export const characterWidth = 12;

const phrases = [
  "1 COIN 1 PLAY",
  "1 COIN 2 PLAYS",
  "2 COINS 1 PLAY",
  "PUSH START",
  "GAME OVER",
  "PLAYER",
  "YOUR SCORE IS ONE OF THE TEN BEST",
  "PLEASE ENTER YOUR INITIALS",
  "PUSH ROTATE TO SELECT LETTER",
  "PUSH HYPERSPACE WHEN LETTER IS CORRECT",
  "HIGH SCORES",
] as const;

export type Phrase = (typeof phrases)[number];

/** The ROM's shapes, and those put together from them. A family's members are numbered in a row. */
const names = [
  ...[...extents.keys()].filter((name) => !/^(ship|flame)-/.test(name)),
  ...numbered("ship", rotations),
  ...numbered("burning-ship", rotations),
  ...phrases,
  "full-stop",
];

export function shapeNumber(name: string): number {
  return names.indexOf(name);
}

function spell(phrase: string, shapes: Readonly<Record<string, Shape>>): Shape {
  return [...phrase].flatMap((character, i) => {
    const glyph = shapes[`letter-${character}`] ?? shapes[`digit-${character}`] ?? [];
    return glyph.map((polyline) => polyline.map(([x, y]): Point => [x + i * characterWidth, y]));
  });
}

/** All that the game draws, by shape number. */
export function catalogue(rom: VectorRom): NamedShape[] {
  const shapes: Record<string, Shape> = { ...completeShapes(rom), "full-stop": [[[0, 0]]] };
  // One shape, since the beam walks on from the ship into its flame.
  for (let i = 0; i < rotations; i++) shapes[`burning-ship-${i}`] = [...shapes[`ship-${i}`], ...shapes[`flame-${i}`]];
  for (const phrase of phrases) shapes[phrase] = spell(phrase, shapes);
  return names.map((name) => ({ name, shape: shapes[name] }));
}
