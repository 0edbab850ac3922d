import { existsSync, readdirSync } from "node:fs";
import { basename, isAbsolute, join, relative, sep } from "node:path";
import { readInput } from "../files/input.ts";
import { destinationOf, OutputFile, refuseOverwrite } from "../files/output.ts";
import { withFile } from "../files/system-error.ts";
import { encodeSpriteRom } from "../hardware/sprite-rom.ts";
import { type Sprites, spriteLayout } from "../invaders/sprites.ts";
import { type GameName, gameNames } from "../machine/games.ts";
import { InputError } from "../machine/input-error.ts";
import { writeRomImage } from "../machine/rom-image.ts";
import { artFormats } from "./formats.ts";
import { checkSprites } from "./sprite-limits.ts";

/** Finds a game's art files in a folder, in any letter case, and passes over all else. Gives each one's path by its name. */
export function artIn(folder: string, game: GameName): Map<string, string> {
  const entries = withFile("read", folder, () => readdirSync(folder));
  const found = new Map<string, string>();
  for (const entry of entries) {
    const name = entry.toLowerCase();
    if (!artFormats[game].files.includes(name)) continue;
    const twin = found.get(name);
    if (twin) throw new InputError(`${twin} and ${entry} differ only in letter case; remove one`);
    found.set(name, join(folder, entry));
  }
  return found;
}

export function isArtFile(path: string): boolean {
  return gameNames.some((game) => artFormats[game].files.includes(basename(path).toLowerCase()));
}

function gamesIn(folder: string): GameName[] {
  return gameNames.filter((game) => artIn(folder, game).size > 0);
}

export function gameOfArt(folder: string): GameName {
  const games = gamesIn(folder);
  if (games.length === 1) return games[0];
  if (games.length > 1) throw new InputError(`${folder}: it holds art of ${games.join(" and ")}; give each a folder`);
  const examples = gameNames.map((game) => `${artFormats[game].files[0]} for ${game}`).join(" or ");
  throw new InputError(`${folder}: it is not an art folder: it has no file such as ${examples}`);
}

/** The ROM image of an art folder. */
export function buildRomImage(folder: string): Uint8Array {
  const game = gameOfArt(folder);
  const format = artFormats[game];
  const paths = artIn(folder, game);
  const missing = format.files.filter((name) => !paths.has(name));
  if (missing.length > 0) {
    // Built-in art is never filled in unasked: a misspelt name would lose its drawing without a word.
    const remedy = `to add the built-in art for what is missing: coinop roms export ${game} --fill --out FOLDER`;
    throw new InputError(`${folder}: missing ${missing.join(", ")}; ${remedy}`);
  }
  const files = Object.fromEntries([...paths].map(([name, path]) => [name, readInput(path, format.largestFile)]));
  try {
    return writeRomImage(game, format.read(files));
  } catch (error) {
    throw error instanceof InputError ? new InputError(join(folder, sep) + error.message) : error;
  }
}

/** The folder that the files will go to, spelt so that the checks look there too. */
function outputFolder(out: string): string {
  const destination = destinationOf(out);
  return isAbsolute(out) ? destination : relative(".", destination) || ".";
}

/** Refuses a folder that has art in it, unless forced. Long work asks first, so as not to be refused at its end. */
export function refuseExistingArt(out: string, force = false): void {
  const folder = outputFolder(out);
  if (existsSync(folder) && gamesIn(folder).length > 0 && !force) {
    throw new InputError(`${folder} already holds art; choose another folder, or add --force to replace the art`);
  }
}

export interface ArtOutput {
  /** Replace art that is there. */
  readonly force?: boolean;
  /** Keep art that is there, and write only the files that the folder lacks. */
  readonly fill?: boolean;
  /** Files and folders that the command read. They are not replaced even by force. */
  readonly inputs?: readonly (string | undefined)[];
}

/** Writes the contents of a ROM image as art. No file takes its place until all have been written. Gives their paths. */
export function writeArtFolder(out: string, game: GameName, contents: Uint8Array, output: ArtOutput = {}): string[] {
  const folder = outputFolder(out);
  const existing = existsSync(folder) ? artIn(folder, game) : undefined;
  const other = existing && gamesIn(folder).find((found) => found !== game);
  if (other) throw new InputError(`${folder} holds art of ${other}; give each game a folder`);
  refuseExistingArt(folder, output.force || output.fill);
  const files = Object.entries(artFormats[game].write(contents, output.fill)).filter(
    ([name]) => !(output.fill && existing?.has(name)),
  );
  const paths = files.map(([name]) => existing?.get(name) ?? join(folder, name));
  refuseOverwrite(paths, output.inputs ?? []);
  const drafts = files.map(([, bytes], index) => new OutputFile(paths[index]).write(bytes));
  for (const draft of drafts) draft.commit();
  return paths;
}

/** Writes Invaders sprites as art, unless they break a limit and so could not be built again. */
export function writeSpriteFolder(folder: string, sprites: Sprites, output: ArtOutput = {}): void {
  checkSprites(sprites);
  writeArtFolder(folder, "invaders", encodeSpriteRom(spriteLayout, sprites), output);
}
