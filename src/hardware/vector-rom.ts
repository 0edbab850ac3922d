/** Relative to the shape's origin, with y up. */
export type Point = readonly [x: number, y: number];

/** Polylines, in the order that the beam walks them. A polyline of one point is a dot. */
export type Shape = readonly (readonly Point[])[];

export interface NamedShape {
  readonly name: string;
  readonly shape: Shape;
}

export type VectorRom = ReadonlyMap<string, Shape>;

/**
 * The ROM's bytes: for each shape its name, then its polylines, each a list of points.
 * A name or list has its length in front, in one byte. A coordinate is one signed byte.
 */
export function encodeVectorRom(rom: VectorRom): Uint8Array {
  const bytes = [...rom].flatMap(([name, shape]) => [
    name.length,
    ...new TextEncoder().encode(name),
    shape.length,
    ...shape.flatMap((polyline) => [polyline.length, ...polyline.flat()]),
  ]);
  return Uint8Array.from(bytes);
}

export function decodeVectorRom(bytes: Uint8Array): VectorRom {
  let at = 0;
  const byte = (): number => {
    if (at === bytes.length) throw new RangeError("it ends in the middle of a shape");
    return bytes[at++];
  };
  const coordinate = (): number => (byte() << 24) >> 24;
  const listOf = <Item>(item: () => Item): Item[] => {
    const items: Item[] = [];
    for (let left = byte(); left > 0; left--) items.push(item());
    return items;
  };
  const point = (): Point => [coordinate(), coordinate()];
  const polyline = (): Point[] => listOf(point);
  const rom = new Map<string, Shape>();
  while (at < bytes.length) rom.set(String.fromCharCode(...listOf(byte)), listOf(polyline));
  return rom;
}
