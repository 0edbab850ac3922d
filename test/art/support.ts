import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect } from "vitest";
import { cellAddresses } from "../../src/art/dump.ts";
import { brokenLimits, spriteNames } from "../../src/art/sprite-limits.ts";
import { decodeSpriteRom, encodeSpriteRom } from "../../src/hardware/sprite-rom.ts";
import { alphabet, spriteLayout } from "../../src/invaders/sprites.ts";
import { cabinets } from "../../src/machine/games.ts";
import { InputError } from "../../src/machine/input-error.ts";
import { builtInSprites } from "../support/roms.ts";
import { encodePng } from "./png-file.ts";

export const ourImage = Buffer.from(cabinets.invaders.builtInRoms);
export const ourSprites = builtInSprites();

export const white = [255, 255, 255, 255];
export const black = [0, 0, 0, 255];
export const clear = [0, 0, 0, 0];

export function contentsOf(sprites) {
  return encodeSpriteRom(spriteLayout, sprites);
}

/** Our sprites, with each column of one cell passed through `change(pixels, x)`. */
export function redrawn(name, index, change) {
  const cell = ourSprites[name][index];
  return { ...ourSprites, [name]: ourSprites[name].with(index, { ...cell, columns: cell.columns.map(change) }) };
}

/** A strip as a PNG. `ink` and `paper` are samples in the file's colour type, or functions of the place in the strip that give them. */
export function stripPng(cells, { ink = white, paper = black, scale = 1, ...format } = {}) {
  const columns = cells.flatMap((cell) => [...cell.columns]);
  const samplesAt = (x, y) => {
    const colour = (columns[Math.floor(x / scale)] >> Math.floor(y / scale)) & 1 ? ink : paper;
    return typeof colour === "function" ? colour(x / scale, y / scale) : colour;
  };
  return encodePng({ width: columns.length * scale, height: cells[0].height * scale, samplesAt, ...format });
}

export function artFiles(sprites, style = {}) {
  return Object.fromEntries(spriteNames.map((name) => [`${name}.png`, stripPng(sprites[name], style)]));
}

/** The files of a folder, by name. */
export function filesIn(folder) {
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
}

const romBytes = contentsOf(ourSprites).length;

/** Any bytes at all, as the contents of a sprite ROM. */
export const anyContents = fc.uint8Array({ minLength: romBytes, maxLength: romBytes });

const allowedColumns = { invader: [2, 13], player: [1, 14], saucer: [4, 19], carrier: [1, 14], font: [1, 7] };

/** Noise within the limits. A strip that still breaks one is ours. */
export const anySprites = anyContents.map((contents) => {
  const sprites = { ...decodeSpriteRom(spriteLayout, contents) };
  for (const name of spriteNames) {
    const family = name.replace(/-(large|medium|small|inverted-y|upright-y)$/, "");
    const [first, last] = allowedColumns[family] ?? [0, Infinity];
    for (const { columns } of sprites[name]) columns.fill(0, 0, first).fill(0, last + 1);
  }
  sprites.font[alphabet.indexOf(" ")].columns.fill(0);
  for (let broken = brokenLimits(sprites); broken.length > 0; broken = brokenLimits(sprites)) {
    const { name } = broken[0];
    const culprit = sprites[name] === ourSprites[name] ? "shot-squiggly" : name;
    sprites[culprit] = ourSprites[culprit];
  }
  return sprites;
});

/** An 8 KB program of filler with these sprites in it, stored as the original stores them. */
export function programOf(sprites) {
  const program = Buffer.from(Array.from({ length: 8192 }, (_, at) => (at * at) >> 3));
  for (const { name, index, columns, height } of Object.values(sprites).flat()) {
    const bottomUp = (pixels) => Number.parseInt([...pixels.toString(2).padStart(height, "0")].reverse().join(""), 2);
    for (const [x, pixels] of columns.entries()) {
      program.writeUIntLE(bottomUp(pixels), cellAddresses[name][index] + (x * height) / 8, height / 8);
    }
  }
  return program;
}

export function chipsOf(sprites, nameOf = (letter) => `invaders.${letter}`) {
  const program = programOf(sprites);
  return Object.fromEntries(
    [..."hgfe"].map((letter, at) => [nameOf(letter), program.subarray(2048 * at, 2048 * (at + 1))]),
  );
}

/** The `value` of some work, or its `refusal`, which must be one line meant for a user. */
export function attempt(work) {
  try {
    return { value: work() };
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).not.toContain("\n");
    return { refusal: error.message };
  }
}

export function refusalOf(work) {
  return attempt(work).refusal ?? "(not refused)";
}

/** These bytes with a few changed, and perhaps cut short. */
export function damaged(bytes) {
  const changes = fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { minLength: 1, maxLength: 4 });
  return fc.tuple(changes, fc.option(fc.nat(bytes.length), { freq: 2, nil: undefined })).map(([edits, length]) => {
    const copy = Buffer.from(bytes);
    for (const [at, value] of edits) copy[at] = value;
    return copy.subarray(0, length);
  });
}
