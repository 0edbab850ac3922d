import { type Cell, makeSpriteRom } from "../hardware/sprite-rom.ts";
import { alphabet, type SpriteName, type Sprites, spriteLayout } from "../invaders/sprites.ts";
import { InputError, naming } from "../machine/input-error.ts";
import { evidentStyle, type Hints, litPixels, settleBackground } from "./background.ts";
import { drawingOf } from "./drawing.ts";
import { pngjs } from "./png.ts";
import { spriteNames } from "./sprite-limits.ts";

/** The files of an art folder, by name. */
export type ArtFiles = Readonly<Record<string, Uint8Array>>;

const glyphWidth = spriteLayout.font.width;
const invader: Hints = { margin: [0, 1, 14, 15, 16, 17, 30, 31] };

const hints: Partial<Record<SpriteName, Hints>> = {
  "invader-large": invader,
  "invader-medium": invader,
  "invader-small": invader,
  player: { margin: [0, 15] },
  saucer: { margin: [0, 1, 2, 3, 20, 21, 22, 23] },
  font: { margin: Array.from({ length: glyphWidth }, (_, x) => alphabet.indexOf(" ") * glyphWidth + x) },
  "carrier-inverted-y": { darkEnds: [0] },
  "carrier-upright-y": { darkEnds: [15] },
  "shot-player": { darkRows: 4 },
  shield: { solid: true },
};

export function stripFile(name: SpriteName): string {
  return `${name}.png`;
}

/** Reads the strips together, since one whose background is in doubt is settled by the others. */
export function readStrips(files: ArtFiles): Sprites {
  const strips = spriteNames.map((name) => {
    const file = stripFile(name);
    const drawing = naming(file, () => drawingOf(files[file], spriteLayout[name]));
    return { name, drawing, style: evidentStyle(drawing, hints[name] ?? {}) };
  });
  const styles = strips.flatMap(({ style }) => style ?? []);
  const lit = strips.map(({ name, drawing, style }) =>
    naming(stripFile(name), () =>
      litPixels(drawing, style?.background ?? settleBackground(drawing, hints[name] ?? {}, styles)),
    ),
  );
  return makeSpriteRom(spriteLayout, (name, index, column) => {
    const { width, height, cells } = spriteLayout[name];
    const pixels = lit[spriteNames.indexOf(name)];
    let bits = 0;
    for (let y = 0; y < height; y++) if (pixels[(y * cells + index) * width + column]) bits |= 1 << y;
    return bits;
  });
}

const pngColourType = { rgb: 2, rgba: 6 } as const;

function stripPng(cells: readonly Cell[], colours: keyof typeof pngColourType): Uint8Array {
  const PNG = pngjs();
  const columns = cells.flatMap((cell) => [...cell.columns]);
  const image = new PNG({ width: columns.length, height: cells[0].height });
  columns.forEach((pixels, x) => {
    for (let y = 0; y < image.height; y++) {
      const at = 4 * (y * image.width + x);
      if ((pixels >> y) & 1) image.data.fill(255, at, at + 4);
    }
  });
  return PNG.sync.write(image, { colorType: pngColourType[colours], bgColor: { red: 0, green: 0, blue: 0 } });
}

function readsBackAs(files: ArtFiles, sprites: Sprites): boolean {
  const pixels = (set: Sprites): string => spriteNames.flatMap((name) => set[name].map((cell) => cell.columns)).join();
  try {
    return pixels(readStrips(files)) === pixels(sprites);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/**
 * White on black, which every viewer shows. But white on transparent if a strip could be taken for its negative,
 * as it could among files in other colours.
 */
export function writeStrips(sprites: Sprites, amongOthers = false): ArtFiles {
  const saved = (colours: keyof typeof pngColourType): ArtFiles =>
    Object.fromEntries(spriteNames.map((name) => [stripFile(name), stripPng(sprites[name], colours)]));
  const onBlack = saved("rgb");
  return !amongOthers && readsBackAs(onBlack, sprites) ? onBlack : saved("rgba");
}
