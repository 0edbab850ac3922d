import { extents, faultInShapes } from "../asteroids/shapes.ts";
import { decodeVectorRom, encodeVectorRom, type Point, type Shape } from "../hardware/vector-rom.ts";
import { InputError, naming, quote } from "../machine/input-error.ts";
import { parseJson, repeatedName, textOf } from "../machine/json.ts";

export const shapesFile = "shapes.json";

/** In bytes. Every shape at its most points, indented a number to a line, takes about 2 MB. */
export const largestShapesFile = 4 << 20;

function listIn(value: unknown, wanted: string): unknown[] {
  if (Array.isArray(value)) return value;
  throw new InputError(`expected ${wanted}, but found ${quote(value)}; a shape looks like [[[0, 0], [8, 12]]]`);
}

function readPoint(value: unknown): Point {
  const point = listIn(value, "an [x, y] point");
  if (point.length !== 2) throw new InputError(`a point is two numbers, [x, y], but one here has ${point.length}`);
  const odd = point.findIndex((coordinate) => !Number.isInteger(coordinate));
  if (odd >= 0) throw new InputError(`a coordinate is a whole number, not ${quote(point[odd])}`);
  return point as unknown as Point;
}

function readShape(value: unknown): Shape {
  return listIn(value, "a list of polylines").map((polyline) => listIn(polyline, "a list of points").map(readPoint));
}

/** Turns the bytes of a shapes.json into the contents of the vector ROM. The order of its shapes does not matter. */
export function readShapes(bytes: Uint8Array): Uint8Array {
  if (bytes.length > largestShapesFile) throw new InputError(`it is over the limit of ${largestShapesFile >> 20} MB`);
  const text = textOf(bytes);
  const file = parseJson(text);
  if (typeof file !== "object" || file === null || Array.isArray(file)) {
    throw new InputError(`expected an object that maps names to shapes, but found ${quote(file)}`);
  }
  const given = new Map(Object.entries(file));
  for (const name of given.keys()) {
    if (!extents.has(name))
      throw new InputError(`there is no shape ${quote(name)}; names are like ship-0 and letter-A`);
  }
  const names = [...extents.keys()].filter((name) => given.has(name));
  const rom = new Map(names.map((name) => [name, naming(name, () => readShape(given.get(name)))]));
  const repeated = repeatedName(text);
  if (repeated) throw new InputError(`${repeated}: this shape is given twice`);
  const fault = faultInShapes(rom);
  if (fault) throw new InputError(fault);
  return encodeVectorRom(rom);
}

/** The text of a shapes.json, one shape to a line. Throws a RangeError if the ROM's contents make no sense. */
export function writeShapes(contents: Uint8Array): string {
  const rom = decodeVectorRom(contents);
  const fault = faultInShapes(rom);
  if (fault) throw new RangeError(fault);
  const lines = [...rom].map(([name, shape]) => {
    return `  ${JSON.stringify(name)}: ${JSON.stringify(shape).replaceAll("],[", "], [")}`;
  });
  return `{\n${lines.join(",\n")}\n}\n`;
}
