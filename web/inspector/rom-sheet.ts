import { type Cell, decodeSpriteRom } from "../../src/hardware/sprite-rom.ts";
import { decodeVectorRom, type Shape } from "../../src/hardware/vector-rom.ts";
import { spriteLayout } from "../../src/invaders/sprites.ts";
import type { GameName } from "../../src/machine/games.ts";
import { readRomImage } from "../../src/machine/rom-image.ts";
import { html, svg } from "../dom.ts";

const remPerPixel = 1 / 7;
/** A shape fills its box, less a margin, unless it is fewer units across than this. */
const smallestShape = 16;
const shapeMargin = 1.3;

type Group = readonly [name: string, pictures: SVGElement[]];

function spritePicture({ width, height, columns }: Cell): SVGElement {
  const rows = Array.from({ length: height }, (_, y) => y);
  const squares = [...columns].flatMap((column, x) =>
    rows.filter((y) => (column >> y) & 1).map((y) => `M${x} ${y}h1v1h-1z`),
  );
  const style = `width: ${width * remPerPixel}rem; height: ${height * remPerPixel}rem`;
  return svg(
    "svg",
    { class: "sprite", viewBox: `0 0 ${width} ${height}`, style },
    svg("path", { d: squares.join("") }),
  );
}

function extent(values: readonly number[]): [least: number, most: number] {
  const sorted = values.toSorted((a, b) => a - b);
  return [sorted[0] ?? 0, sorted.at(-1) ?? 0];
}

function shapePicture(shape: Shape): SVGElement {
  const [left, right] = extent(shape.flat().map(([x]) => x));
  const [top, bottom] = extent(shape.flat().map(([, y]) => -y));
  const side = Math.max(smallestShape, right - left, bottom - top) * shapeMargin;
  const viewBox = [(left + right - side) / 2, (top + bottom - side) / 2, side, side].join(" ");
  // The first point is repeated, so that a dot has a line to put a cap on.
  const d = shape.map((points) => `M${[points[0], ...points].map(([x, y]) => `${x} ${-y}`).join(" ")}`).join("");
  return svg("svg", { class: "shape", viewBox }, svg("path", { d }));
}

/** Shapes go together by the first word of their names. */
function shapeGroups(contents: Uint8Array): Group[] {
  const groups = new Map<string, SVGElement[]>();
  for (const [name, shape] of decodeVectorRom(contents)) {
    const [family] = name.split("-");
    const picture = shapePicture(shape.filter((points) => points.length > 0));
    picture.append(svg("title", {}, new Text(name)));
    groups.set(family, [...(groups.get(family) ?? []), picture]);
  }
  return [...groups];
}

const readers: Partial<Record<GameName, (contents: Uint8Array) => Group[]>> = {
  invaders: (contents) =>
    Object.entries(decodeSpriteRom(spriteLayout, contents)).map(([name, cells]) => [name, cells.map(spritePicture)]),
  asteroids: shapeGroups,
};

/** All the art in a ROM image, with its names. */
export function romSheet(image: Uint8Array): HTMLElement[] {
  const { game, contents } = readRomImage(image);
  const groups = readers[game]?.(contents) ?? [];
  return groups.map(([name, pictures]) =>
    html("figure", {}, html("figcaption", {}, name), html("div", { ariaHidden: "true" }, ...pictures)),
  );
}
