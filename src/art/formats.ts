import { decodeSpriteRom, encodeSpriteRom } from "../hardware/sprite-rom.ts";
import { spriteLayout } from "../invaders/sprites.ts";
import type { GameName } from "../machine/games.ts";
import { naming } from "../machine/input-error.ts";
import { largestShapesFile, readShapes, shapesFile, writeShapes } from "./shapes.ts";
import { checkSprites, spriteNames } from "./sprite-limits.ts";
import { type ArtFiles, readStrips, stripFile, writeStrips } from "./sprite-strips.ts";

/** How one game's art folder becomes the contents of its ROM image, and back. */
export interface ArtFormat {
  /** In lower case. */
  readonly files: readonly string[];
  /** In bytes. */
  readonly largestFile: number;
  /** A complaint starts with the name of the file at fault. */
  read(files: ArtFiles): Uint8Array;
  /** Throws a RangeError if the contents make no sense. `amongOthers` is for files that will join a user's own. */
  write(contents: Uint8Array, amongOthers?: boolean): ArtFiles;
}

export const artFormats: Readonly<Record<GameName, ArtFormat>> = {
  invaders: {
    files: spriteNames.map(stripFile),
    largestFile: 16 << 20,
    read(files): Uint8Array {
      const sprites = readStrips(files);
      checkSprites(sprites);
      return encodeSpriteRom(spriteLayout, sprites);
    },
    write: (contents, amongOthers) => writeStrips(decodeSpriteRom(spriteLayout, contents), amongOthers),
  },
  asteroids: {
    files: [shapesFile],
    largestFile: largestShapesFile,
    read: (files) => naming(shapesFile, () => readShapes(files[shapesFile])),
    write: (contents) => ({ [shapesFile]: new TextEncoder().encode(writeShapes(contents)) }),
  },
};
