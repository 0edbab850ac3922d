import { pngjs } from "../../src/art/png.ts";
import { spriteNames } from "../../src/art/sprite-limits.ts";
import { type ArtFiles, stripFile } from "../../src/art/sprite-strips.ts";
import type { Cell } from "../../src/hardware/sprite-rom.ts";
import type { Sprites } from "../../src/invaders/sprites.ts";

type Rgba = readonly [red: number, green: number, blue: number, alpha: number];

export interface ArtStyle {
  readonly ink: Rgba;
  readonly paper: Rgba;
  readonly scale?: number;
}

const white: Rgba = [255, 255, 255, 255];
const black: Rgba = [0, 0, 0, 255];
const clear: Rgba = [0, 0, 0, 0];

/** Ways in which people save 1-bit art. */
export const artStyles = {
  "white on black": { ink: white, paper: black },
  "black on white": { ink: black, paper: white },
  "blue on black": { ink: [0, 0, 255, 255], paper: black },
  "white on magenta": { ink: white, paper: [255, 0, 255, 255] },
  "white on transparent": { ink: white, paper: clear },
  "black on transparent": { ink: black, paper: clear },
  "white on black at 4x": { ink: white, paper: black, scale: 4 },
} as const satisfies Record<string, ArtStyle>;

function savedAs(cells: readonly Cell[], { ink, paper, scale = 1 }: ArtStyle): Uint8Array {
  const PNG = pngjs();
  const columns = cells.flatMap((cell) => [...cell.columns]);
  const image = new PNG({ width: columns.length * scale, height: cells[0].height * scale });
  for (let y = 0; y < image.height; y++) {
    for (let x = 0; x < image.width; x++) {
      const lit = (columns[Math.floor(x / scale)] >> Math.floor(y / scale)) & 1;
      image.data.set(lit ? ink : paper, 4 * (y * image.width + x));
    }
  }
  return PNG.sync.write(image);
}

export function folderSavedAs(sprites: Sprites, style: ArtStyle): ArtFiles {
  return Object.fromEntries(spriteNames.map((name) => [stripFile(name), savedAs(sprites[name], style)]));
}
