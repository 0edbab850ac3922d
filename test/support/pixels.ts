/** Each lit pixel of a screen, or of an area of it, as "x,y". */
export function litPixels(screen, { x = 0, y = 0, width = screen.width, height = screen.height } = {}) {
  const lit = new Set();
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) if (screen.get(column, row)) lit.add(`${column},${row}`);
  }
  return lit;
}

/** A sprite cell from its columns, the top pixel in bit 0. */
export function cellOf(columns, height = 8) {
  return { name: "test", index: 0, width: columns.length, height, columns: Uint16Array.from(columns) };
}

/** Each lit pixel of a cell that is placed at (x, y), as [x, y]. */
export function pixelsOf({ columns, height }, x, y) {
  const rows = Array.from({ length: height }, (_, row) => row);
  return [...columns].flatMap((bits, i) => rows.filter((row) => (bits >> row) & 1).map((row) => [x + i, y + row]));
}
