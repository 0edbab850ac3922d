import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Control, InputError, parseRecording, Replay, Tape } from "../../src/index.ts";
import { everyRuleSet, randomPlay } from "../../src/machine/random-play.ts";
import { romsWithoutBombs } from "../support/roms.ts";

const plain = {
  format: 1,
  game: "invaders",
  switches: { lives: 4, bonusAt: 1500, coinInfo: true },
  frames: 300,
  inputs: [
    [20, ["coin"]],
    [24, []],
  ],
};
const changed = (changes) => JSON.stringify({ ...plain, ...changes });

describe("a recording", () => {
  it("round-trips through a file", () => {
    fc.assert(
      fc.property(fc.constantFrom(...everyRuleSet), fc.nat(3000), fc.nat(), ({ game, switches }, frames, seed) => {
        const recording = randomPlay(game, frames, seed, switches);
        expect(parseRecording(Buffer.from(JSON.stringify(recording)))).toEqual(recording);
      }),
    );
  });

  it("reads the same with a byte-order mark and CRLF, as bytes or as text", () => {
    const text = `\ufeff${JSON.stringify(plain, null, 2).replaceAll("\n", "\r\n")}\r\n`;
    expect([parseRecording(text), parseRecording(Buffer.from(text))]).toEqual([plain, plain]);
  });

  it.each([
    ["", "it is empty"],
    ['{"format": 1,', "not valid JSON"],
    ["[]", "not a Coinop recording"],
    [Buffer.from(`\ufeff${changed()}`, "utf16le"), "not UTF-8"],
    [changed({ format: 2 }), "from a newer Coinop"],
    [changed({ game: "Pong" }), "the games are invaders, asteroids"],
    [changed({ switches: { live: 4 } }), "its switches are lives, bonusAt, coinInfo"],
    [changed({ swiches: {} }), "swiches: there is no such field"],
    [changed({ frames: undefined }), "frames: this is missing"],
    [changed({ frames: 1e9 }), "not a whole number from 0 to 100000000"],
    [changed({ frames: 1.5 }), "not a whole number"],
    [changed({ inputs: [[3, ["shoot"]]] }), 'no control "shoot"; the controls are coin, start1'],
    [changed().replace(/}$/, ', "inputs": []}'), 'the field "inputs" is given twice'],
    [changed({ inputs: {} }), "inputs: this is a list of [frame, [controls]]"],
    [changed({ inputs: [[3, "fire"]] }), "inputs.0: an input is [frame, [controls]]"],
    [changed({ inputs: [[3, ["left"], ["fire"]]] }), "inputs.0: an input is [frame, [controls]]"],
    [
      changed({
        inputs: [
          [3, []],
          ["4", []],
        ],
      }),
      'inputs.1: "4" is not a whole number',
    ],
    [changed({ inputs: [[-1, []]] }), "inputs.0: -1 is not a whole number"],
    [changed({ inputs: plain.inputs.toReversed() }), "frame 20 does not come after frame 24"],
    [changed({ highScores: [{ score: 10, initials: "<b>" }] }), "initials"],
  ])("that is bad says why (%#)", (file, message) => {
    expect(() => parseRecording(file)).toThrow(message);
  });

  it("keeps a table of several high scores", () => {
    const highScores = [900, 50].map((score) => ({ score, initials: "ZED" }));
    expect(parseRecording(changed({ game: "asteroids", switches: {}, highScores })).highScores).toEqual(highScores);
  });

  it("is refused over the limit without being parsed", () => {
    expect(() => parseRecording(new Uint8Array(129 << 20))).toThrow("over the limit of 128 MB");
  });

  it.each([
    [{ inputs: [[3, ["Fire"]]] }, 'no control "Fire"'],
    [{ inputs: plain.inputs.toReversed() }, "does not come after"],
    [{ frames: undefined }, "frames: undefined is not a whole number"],
  ])("that is written in code is checked before it is replayed (%#)", (changes, message) => {
    expect(() => new Replay({ ...plain, ...changes })).toThrow(message);
  });

  it("made with other ROMs is not replayed", () => {
    const roms = romsWithoutBombs();
    const recording = { ...plain, roms: new Replay(plain, roms).machine.roms };
    expect(new Replay(recording, roms).runTo().credits).toBe(1);
    expect(() => new Replay(recording)).toThrow("made with other ROMs");
  });

  it("either plays or gets a one-line message, whatever is done to it", () => {
    const text = Buffer.from(changed({ highScores: [{ score: 50, initials: "" }] }));
    const corrupted = fc.array(fc.tuple(fc.nat(text.length - 1), fc.nat(255)), { maxLength: 3 }).map((edits) => {
      const bytes = Buffer.from(text);
      for (const [at, byte] of edits) bytes[at] = byte;
      return bytes;
    });
    const field = fc.constantFrom(...Object.keys(plain), "roms", "highScores", "__proto__");
    const refilled = fc.tuple(field, fc.jsonValue()).map(([name, value]) => changed({ [name]: value }));
    fc.assert(
      fc.property(fc.oneof(corrupted, refilled, fc.json(), fc.uint8Array()), (file) => {
        try {
          new Replay(parseRecording(file)).runTo(30);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
          expect(error.message).toMatch(/^.{1,300}$/);
        }
      }),
      { numRuns: 1500 },
    );
  });
});

describe("a tape", () => {
  it("holds nothing before its first input, and each input until the next", () => {
    const tape = new Tape(plain.inputs);
    expect([24, 0, 23, 19, 20].map((frame) => tape.at(frame))).toEqual([0, 0, Control.coin, 0, Control.coin]);
  });

  it("gives back what was recorded last for each frame", () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.nat(40), fc.nat(3))), (writes) => {
        const tape = new Tape();
        const model = Array(50).fill(0);
        for (const [frame, controls] of writes) {
          tape.record(frame, controls);
          model.fill(controls, frame);
        }
        const copy = new Tape(tape.inputs(50));
        expect(model.map((_, frame) => copy.at(frame))).toEqual(model);
      }),
    );
  });
});
