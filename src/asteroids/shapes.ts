import type { Point, Shape, VectorRom } from "../hardware/vector-rom.ts";
import { quarterTurn, radians } from "./angles.ts";

export type Extent = readonly [left: number, right: number, bottom: number, top: number];

const mostPointsInShape = 255;

/** The ship is stored from pointing right to pointing up, 4 angle units apart. The rest are mirror images. */
export const rotationStep = 4;
export const rotations = quarterTurn / rotationStep + 1;

/** The ship is drawn at a quarter of its stored size. */
export const shipScale = 1 / 4;

export function numbered(name: string, count: number): string[] {
  return Array.from({ length: count }, (_, i) => `${name}-${i}`);
}

const digitNames = numbered("digit", 10);
const letterNames = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `letter-${letter}`);

const turnedShips = numbered("ship", rotations).slice(1);
const turnedFlames = numbered("flame", rotations).slice(1);

/** Each of these sets is given whole, or left out and made by turning `ship-0` or `flame-0`. */
const optionalSets = [turnedShips, turnedFlames, ["reserve-ship"]];

const within = (reach: number): Extent => [-reach, reach, -reach, reach];

const families: [names: string[], extent: Extent][] = [
  [numbered("rock", 4), within(32)],
  [["ship-0"], [-40, 56, -32, 32]],
  [["flame-0"], [-56, -24, -16, 16]],
  [[...turnedShips, ...turnedFlames], within(57)],
  [["reserve-ship"], [-32, 32, -40, 56]],
  [["saucer"], [-40, 40, -24, 24]],
  [["shot"], within(0)],
  [numbered("spark", 4), [-2, 1, -2, 2]],
  ...numbered("explosion", 4).map((name, i): [string[], Extent] => [[name], within(20 + 4 * i)]),
  [numbered("debris", 6), [-8, 6, -12, 8]],
  [
    [...digitNames, ...letterNames],
    [0, 8, 0, 12],
  ],
  [["underline"], [0, 8, 0, 0]],
];

/** Every shape, in the ROM's order, with the box that it must stay in. */
export const extents: ReadonlyMap<string, Extent> = new Map(
  families.flatMap(([names, extent]) => names.map((name) => [name, extent] as const)),
);

function faultInShape(shape: Shape, [left, right, bottom, top]: Extent): string | undefined {
  if (shape.length === 0) return "it has no polylines";
  if (shape.some((polyline) => polyline.length === 0)) return "it has a polyline with no points";
  const points = shape.flat();
  if (points.length > mostPointsInShape) return `it has ${points.length} points, and the limit is ${mostPointsInShape}`;
  const stray = points.find(([x, y]) => x < left || x > right || y < bottom || y > top);
  return stray && `[${stray.join(", ")}] is outside its extent, x ${left} to ${right} and y ${bottom} to ${top}`;
}

/** What stops the game from using these shapes, starting with the name of the shape. */
export function faultInShapes(rom: VectorRom): string | undefined {
  if ([...rom.keys()].some((name) => !extents.has(name))) return "it has a shape that the game does not know";
  for (const [name, extent] of extents) {
    const shape = rom.get(name);
    if (shape) {
      const fault = faultInShape(shape, extent);
      if (fault) return `${name}: ${fault}`;
    } else {
      const set = optionalSets.find((names) => names.includes(name));
      if (!set) return `${name}: this shape is missing`;
      if (set.some((other) => rom.has(other))) {
        return `${name}: this shape is missing; give all of ${set[0]} to ${set.at(-1)}, or none of them`;
      }
    }
  }
  return undefined;
}

/** Points land on whole screen units, so that the beam's rounding cannot pull the outline apart. */
function turned(shape: Shape, angle: number): Shape {
  const [cos, sin] = [Math.cos(radians(angle)), Math.sin(radians(angle))];
  const snap = (value: number): number => (Math.sign(value) * Math.round(Math.abs(value) * shipScale)) / shipScale;
  return shape.map((polyline) => polyline.map(([x, y]): Point => [snap(x * cos - y * sin), snap(x * sin + y * cos)]));
}

/** Checks a ROM's shapes and fills in those that it leaves out. */
export function completeShapes(rom: VectorRom): Readonly<Record<string, Shape>> {
  const fault = faultInShapes(rom);
  if (fault) throw new RangeError(fault);
  const shapes = Object.fromEntries(rom);
  for (let i = 1; i < rotations; i++) {
    shapes[`ship-${i}`] ??= turned(shapes["ship-0"], i * rotationStep);
    shapes[`flame-${i}`] ??= turned(shapes["flame-0"], i * rotationStep);
  }
  shapes["reserve-ship"] ??= turned(shapes["ship-0"], quarterTurn);
  return shapes;
}
