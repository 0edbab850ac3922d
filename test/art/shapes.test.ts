import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { largestShapesFile, readShapes, writeShapes } from "../../src/art/shapes.ts";
import { completeShapes } from "../../src/asteroids/shapes.ts";
import { decodeVectorRom } from "../../src/hardware/vector-rom.ts";
import { InputError } from "../../src/machine/input-error.ts";
import { createMachine } from "../../src/machine/machine.ts";
import { readRomImage, writeRomImage } from "../../src/machine/rom-image.ts";
import { coinop, scratchFolder } from "../support/command.ts";

const text = readFileSync("roms/asteroids/shapes.json", "utf8");
const ours = JSON.parse(text);
const contents = readShapes(Buffer.from(text));

const readWith = (changes) => readShapes(Buffer.from(JSON.stringify({ ...ours, ...changes })));
const completed = (changes) => completeShapes(decodeVectorRom(readWith(changes)));
const dot = (x, y) => [[[x, y]]];

function firstFrame(roms) {
  const machine = createMachine("asteroids", { roms });
  machine.step();
  return machine;
}

/** Either the work is done, or it is refused in one line that is meant for the user. */
function doneOrRefused(work) {
  try {
    return work();
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).not.toMatch(/\p{Cc}/u);
    return undefined;
  }
}

const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 3 });

function damaged(bytes, changes) {
  const copy = Uint8Array.from(bytes);
  for (const [at, byte] of changes) copy[at % copy.length] = byte;
  return copy;
}

describe("a ship", () => {
  test("that is drawn once is turned to 17 angles, and stands in for the reserve ships", () => {
    const shapes = completed({ "ship-0": dot(56, 0), "flame-0": dot(-40, 0) });
    expect([shapes["ship-8"], shapes["ship-16"], shapes["reserve-ship"]]).toEqual([
      dot(40, 40),
      dot(0, 56),
      dot(0, 56),
    ]);
    expect(shapes["flame-8"]).toEqual(dot(-28, -28));
  });

  test("that is drawn 17 times is used as it is", () => {
    const stored = Object.fromEntries(Array.from({ length: 17 }, (_, i) => [`ship-${i}`, dot(i, 1)]));
    expect(completed({ ...stored, "reserve-ship": dot(3, 3) })).toMatchObject({ ...stored, "reserve-ship": dot(3, 3) });
  });
});

describe("a shapes file", () => {
  test.each([
    ["a byte-order mark", `\ufeff${text}`],
    ["CRLF", text.replaceAll("\n", "\r\n")],
    ["another order and indentation", JSON.stringify(Object.fromEntries(Object.entries(ours).reverse()), null, "\t")],
  ])("with %s gives the same ROM", (_, saved) => expect(readShapes(Buffer.from(saved))).toEqual(contents));

  test.each([
    [{ saucer: undefined }, "saucer: this shape is missing"],
    [{ "ship-3": dot(0, 0) }, "ship-1: this shape is missing; give all of ship-1 to ship-16, or none"],
    [{ "letter-a": dot(0, 0) }, 'there is no shape "letter-a"'],
    [{ "rock-2": dot(33, 0) }, "rock-2: [33, 0] is outside its extent, x -32 to 32"],
    [{ "rock-2": dot(256, 0) }, "rock-2: [256, 0] is outside"],
    [{ "rock-1": dot(1.5, 0) }, "rock-1: a coordinate is a whole number, not 1.5"],
    [{ "rock-1": dot("1", 0) }, 'rock-1: a coordinate is a whole number, not "1"'],
    [{ "rock-1": dot(1, 0)[0] }, "rock-1: expected an [x, y] point, but found 1"],
    [{ "rock-1": [[[1, 2, 3]]] }, "rock-1: a point is two numbers"],
    [{ shot: [] }, "shot: it has no polylines"],
    [{ shot: [[]] }, "shot: it has a polyline with no points"],
    [{ shot: [Array(256).fill([0, 0])] }, "shot: it has 256 points, and the limit is 255"],
  ])("is refused by name, case %#", (changes, message) => expect(() => readWith(changes)).toThrow(message));

  test("may not give a shape twice", () => {
    expect(() => readShapes(Buffer.from(text.replace("{", '{"shot": [[[0,0]]],')))).toThrow(
      "shot: this shape is given twice",
    );
  });

  test("may use all its points, but not pass its size limit", () => {
    const roms = writeRomImage("asteroids", readWith({ "rock-0": Array(255).fill([[1, 1]]) }));
    expect(firstFrame(roms).shapes.find(({ name }) => name === "rock-0").vectors).toHaveLength(255);
    expect(() => readShapes(Buffer.alloc(largestShapesFile + 1, " "))).toThrow("over the limit of 4 MB");
  });

  test("is read or refused, whatever is in it", () => {
    const bytes = Buffer.from(text);
    fc.assert(
      fc.property(edits, (changes) => void doneOrRefused(() => readShapes(damaged(bytes, changes)))),
      { numRuns: 300 },
    );
    fc.assert(fc.property(fc.json(), (json) => void doneOrRefused(() => readShapes(Buffer.from(json)))));
    const names = fc.constantFrom(...Object.keys(ours));
    fc.assert(
      fc.property(names, fc.jsonValue(), (name, value) => void doneOrRefused(() => readWith({ [name]: value }))),
    );
  });
});

describe("a ROM image", () => {
  test("of version 1 still opens", () => {
    const machine = firstFrame(readFileSync("test/stored/asteroids-1.rom"));
    expect(machine.shapes.find(({ name }) => name === "rock-0").vectors[0]).toEqual([-4, 897, 20, 893, 7]);
  });

  test("with damaged contents is refused, or else runs and exports", () => {
    const bytes = fc.oneof(
      edits.map((changes) => damaged(contents, changes)),
      fc.uint8Array(),
    );
    fc.assert(
      fc.property(bytes, (rom) => {
        const machine = doneOrRefused(() => firstFrame(writeRomImage("asteroids", rom)));
        if (machine) expect(readShapes(Buffer.from(writeShapes(rom)))).toHaveLength(rom.length);
        else expect(() => writeShapes(rom)).toThrow(RangeError);
      }),
      { numRuns: 300 },
    );
  });
});

describe("coinop roms", () => {
  test("exports the shapes and builds them again, to the same bytes", () => {
    const cwd = scratchFolder();
    expect(coinop(["roms", "export", "asteroids", "--out", "art"], { cwd }).status).toBe(0);
    expect(readFileSync(join(cwd, "art/shapes.json"), "utf8")).toBe(text);
    expect(coinop(["roms", "build", "art", "--out", "mine.rom"], { cwd }).status).toBe(0);
    expect([...readRomImage(readFileSync(join(cwd, "mine.rom"))).contents]).toEqual([...contents]);
  });

  test("names the file and the shape at fault", () => {
    const cwd = scratchFolder();
    mkdirSync(join(cwd, "art"));
    writeFileSync(join(cwd, "art/shapes.json"), JSON.stringify({ ...ours, saucer: dot(0, 25) }));
    const { status, stderr } = coinop(["roms", "build", "art", "--out", "mine.rom"], { cwd });
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^.*shapes\.json: saucer: \[0, 25\] is outside.*\n$/)]);
  });
});
