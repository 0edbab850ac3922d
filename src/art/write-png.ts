import { pngjs } from "./png.ts";

const lit = 255;

/** A greyscale PNG that is white where `isLit` says so, and black elsewhere. */
export function encodeBitmap(
  width: number,
  height: number,
  isLit: (x: number, y: number) => boolean | number,
): Uint8Array {
  const data = Buffer.alloc(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) if (isLit(x, y)) data[y * width + x] = lit;
  }
  // Grey in, grey out and no search for the best filter: some twenty times as fast as the defaults.
  const options = { colorType: 0, inputColorType: 0, inputHasAlpha: false, filterType: 0 } as const;
  return pngjs().sync.write({ width, height, data } as import("pngjs").PNG, options);
}
