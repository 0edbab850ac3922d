import { execSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { cabinets, gameNames } from "../../src/machine/games.ts";
import { writeRomImage } from "../../src/machine/rom-image.ts";
import { coinop, scratchFolder } from "../support/command.ts";
import {
  artFiles,
  black,
  chipsOf,
  contentsOf,
  filesIn,
  ourImage,
  ourSprites,
  programOf,
  redrawn,
  stripPng,
  white,
} from "./support.ts";

const project = fileURLToPath(new URL("../..", import.meta.url));
const ourFiles = artFiles(ourSprites);
const newSprites = redrawn("player", 0, (pixels, x) => (x === 1 ? 0xc0 : pixels));
const imageOf = (sprites) => Buffer.from(writeRomImage("invaders", contentsOf(sprites)));

/** A user's folder, with these files in it. */
function desk(files = {}) {
  const cwd = scratchFolder();
  const at = (path) => join(cwd, path);
  const put = (path, contents) => {
    if (contents instanceof Uint8Array || typeof contents === "string") {
      mkdirSync(dirname(at(path)), { recursive: true });
      writeFileSync(at(path), contents);
    } else for (const [name, inner] of Object.entries(contents)) put(join(path, name), inner);
  };
  put(".", files);
  const run = (...args) => coinop(["roms", ...args], { cwd });
  return {
    at,
    put,
    run,
    read: (path) => readFileSync(at(path)),
    succeed(...args) {
      const { status, stdout, stderr } = run(...args);
      expect(status, stderr).toBe(0);
      return stdout;
    },
    /** Gives the one line of the refusal. */
    fail(...args) {
      const { status, stdout, stderr } = run(...args);
      expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
      expect(stderr).toMatch(/^.+\n$/);
      return stderr;
    },
  };
}

describe("roms build", () => {
  test.each(["my art", "my art/", "./my art/."])("puts the image of %s beside it", (folder) => {
    const { succeed, read } = desk({ "my art": artFiles(newSprites) });
    expect(succeed("build", folder)).toMatch(/my art\.rom: invaders ROMs [0-9a-f]{8}/);
    expect(read("my art.rom")).toEqual(imageOf(newSprites));
  });

  test("takes names in capitals, passes over other files, and makes the folder of --out", () => {
    const art = Object.fromEntries(Object.entries(ourFiles).map(([name, bytes]) => [name.toUpperCase(), bytes]));
    const litter = {
      ".DS_Store": "x",
      "Thumbs.db": "x",
      "._player.png": "x",
      "player.aseprite": "x",
      "old/player.png": "x",
    };
    const { succeed, read } = desk({ art: { ...art, ...litter } });
    succeed("build", "art", "--out", "new/place/a.rom");
    expect(read("new/place/a.rom")).toEqual(ourImage);
  });

  test("leaves the old image whole, and nothing else, when it fails", () => {
    const { fail, read, at } = desk({ art: artFiles(redrawn("saucer", 0, () => 1)), "art.rom": ourImage });
    expect(fail("build", "art")).toContain(`${join("art", "saucer.png")}: cell 0: column 0 is lit`);
    expect(read("art.rom")).toEqual(ourImage);
    expect(readdirSync(at("."))).toEqual(["art", "art.rom"]);
  });

  test("writes neither game's image when one game's art is bad", () => {
    const { fail, at } = desk({ roms: { invaders: ourFiles, "asteroids/shapes.json": "{" } });
    expect(fail("build")).toContain("shapes.json");
    expect(readdirSync(at("roms"))).toEqual(["asteroids", "invaders"]);
  });

  test("overwrites neither its art nor a dump that has the image's name", () => {
    const { fail, read, at } = desk({ invaders: ourFiles, "invaders.rom": programOf(ourSprites) });
    expect(fail("build", "invaders", "--out", "invaders/font.png")).toMatch(/is an input/);
    expect(fail("build", "invaders")).toMatch(/not a Coinop ROM image.*--out/);
    expect(filesIn(at("invaders"))).toEqual(ourFiles);
    expect(read("invaders.rom")).toEqual(programOf(ourSprites));
  });

  test("names what a half-drawn folder lacks, and export --fill completes it", () => {
    const drawn = ["player", "saucer", "font"].map((name) => [
      `${name}.PNG`,
      stripPng(newSprites[name], { ink: black, paper: white }),
    ]);
    const { fail, succeed, read, at } = desk({ art: Object.fromEntries(drawn) });
    expect(fail("build", "art")).toMatch(/missing invader-large\.png, .*export invaders --fill/);
    expect(succeed("export", "invaders", "--fill", "--out", "art")).toContain("15 files");
    expect(filesIn(at("art"))).toMatchObject(Object.fromEntries(drawn));
    succeed("build", "art");
    expect(read("art.rom")).toEqual(imageOf(newSprites));
  });
});

describe("roms check", () => {
  test("fails on a missing or stale image, until it is built", () => {
    const { run, succeed, put } = desk({ "roms/invaders": ourFiles });
    expect(run("check")).toMatchObject({ status: 1, stdout: expect.stringContaining("invaders.rom is missing") });
    succeed("build");
    expect(succeed("check")).toContain("up to date");
    put("roms/invaders", artFiles(newSprites));
    expect(run("check")).toMatchObject({ status: 1, stdout: expect.stringContaining("invaders.rom is stale") });
    succeed("build");
    succeed("check", "roms/invaders/");
  });

  test("and build turn to the package's own art where there is no roms folder, and change nothing", () => {
    const { succeed, at } = desk();
    const written = () => statSync(join(project, "roms/invaders.rom")).mtimeMs;
    const before = written();
    for (const subcommand of ["check", "build"])
      expect(succeed(subcommand).match(/up to date/g)).toHaveLength(gameNames.length);
    expect(written()).toBe(before);
    expect(readdirSync(at("."))).toEqual([]);
  });
});

describe("roms export", () => {
  test.each(gameNames)("gives %s art that builds the built-in image", (game) => {
    const { succeed, read } = desk();
    succeed("export", game, "--out", "new/art/");
    succeed("build", "new/art");
    expect(read("new/art.rom")).toEqual(Buffer.from(cabinets[game].builtInRoms));
  });

  test("replaces art only with --force, and then nothing else", () => {
    const art = { "Player.png": "my drawing", "notes.txt": "mine" };
    const { fail, succeed, read, at } = desk({ art, "new.rom": imageOf(newSprites) });
    expect(fail("export", "new.rom", "--out", "art")).toMatch(/already holds art.*--force/);
    expect(readdirSync(at("art"))).toEqual(Object.keys(art));
    succeed("export", "new.rom", "--out", "art", "--force");
    succeed("build", "art");
    expect(read("art.rom")).toEqual(imageOf(newSprites));
    expect(String(read("art/notes.txt"))).toBe("mine");
  });
});

describe("roms import", () => {
  const capitals = chipsOf(newSprites, (letter) => `INVADERS.${letter.toUpperCase()}`);

  test.each([
    ["a zip", zipSync(capitals)],
    ["a folder", capitals],
    ["a folder in a folder", { invaders: capitals, ".DS_Store": "x" }],
    ["the chips joined in one file", programOf(newSprites)],
  ])("takes the art from %s", (_, dump) => {
    const { run, succeed, read } = desk({ dump });
    expect(run("import", "dump", "--out", "art")).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("checksum"),
    });
    succeed("build", "art");
    expect(read("art.rom")).toEqual(imageOf(newSprites));
  });

  test("replaces art only with --force", () => {
    const { fail, succeed, at } = desk({ dump: capitals, art: ourFiles });
    expect(fail("import", "dump", "--out", "art")).toMatch(/already holds art/);
    expect(filesIn(at("art"))).toEqual(ourFiles);
    succeed("import", "dump", "--out", "art", "--force");
    expect(filesIn(at("art"))).not.toEqual(ourFiles);
  });
});

test.each([
  ["build nowhere", /cannot read nowhere/],
  ["build notes", /not an art folder/],
  ["build cut.rom", /cannot read cut\.rom/],
  ["build --out out", /--out needs an art folder/],
  ["build art --out notes", /is a folder/],
  ["build art --out cut.rom/out", /cut\.rom\/out: not a directory/],
  ["build both", /art of .* and /],
  ["export invader --out out", /the games are .*invaders/],
  ["export cut.rom --out out", /cut\.rom: .*cut off/],
  ["export short.rom --out out", /short\.rom: .*damaged/],
  ["export dump.zip --out out", /roms import/],
  ["export art/player.png --out out", /name the folder that it is in/],
  ["export art --out art --force", /is an input/],
  ["export invaders --out new/../art", /art already holds art/],
  ["export invaders --out ", /needs a name/],
  ["build art --out new/../art/player.png", /is an input/],
  ["build art --out -", /name a file/],
  ["export asteroids --out art --force", /holds art of invaders/],
  ["export invaders --out cut.rom", /cut\.rom: not a directory/],
  ["export invaders --out art --force --fill", /cannot be used with/],
  ["export invaders", /--out/],
  ["import nowhere --out out", /cannot read nowhere/],
  ["import notes --out out", /has no invaders\.h/],
  ["import cut.rom --out out", /not a zip/],
])("roms %s is refused in one line", (line, cause) => {
  const { fail, at } = desk({
    art: ourFiles,
    both: { "player.png": "", "shapes.json": "" },
    "notes/to-do.txt": "draw",
    "cut.rom": ourImage.subarray(0, 99),
    "short.rom": writeRomImage("invaders", [1]),
    "dump.zip": zipSync(chipsOf(ourSprites)),
  });
  expect(fail(...line.split(" "))).toMatch(cause);
  expect(existsSync(at("out"))).toBe(false);
  expect(filesIn(at("art"))).toEqual(ourFiles);
});

test("npm run roms makes the images again when they have been deleted", () => {
  const { at, read } = desk();
  for (const part of ["package.json", "LICENSE", "tsconfig.json", "src", "tools", "web", "roms"]) {
    cpSync(join(project, part), at(part), { recursive: true });
  }
  symlinkSync(join(project, "node_modules"), at("node_modules"), "junction");
  for (const game of gameNames) rmSync(at(`roms/${game}.rom`));
  execSync("npm run roms", { cwd: at("."), stdio: "pipe" });
  for (const game of gameNames) expect(read(`roms/${game}.rom`)).toEqual(Buffer.from(cabinets[game].builtInRoms));
});
