import { readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { namesOfControls } from "../../src/hardware/controls.ts";
import { crc32 } from "../../src/hardware/crc32.ts";
import { gameNames } from "../../src/machine/games.ts";
import { InputError } from "../../src/machine/input-error.ts";
import { decodeLink, encodeLink, longestLink } from "../../src/machine/link.ts";
import { randomPlay } from "../../src/machine/random-play.ts";
import { attractRecording, mostFrames } from "../../src/machine/recording.ts";

const recording = randomPlay("invaders", 3600, 1);
const link = encodeLink(recording);
const header = '{"format":1,"game":"invaders","frames":9}\n';

/** A link with a right checksum around any bytes. */
function sealed(packed) {
  const text = `1.${Buffer.from(packed).toString("base64url")}`;
  return `${text}.${crc32(Buffer.from(text)).toString(16).padStart(8, "0")}`;
}

function opened(text) {
  try {
    return decodeLink(text);
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).not.toContain("\n");
  }
}

test("any recording comes back from its link, which needs no escaping and ends in a letter or digit", () => {
  const inputs = fc.uniqueArray(fc.tuple(fc.oneof(fc.nat(300), fc.nat(mostFrames)), fc.nat(255)), {
    selector: ([frame]) => frame,
    size: "+1",
  });
  fc.assert(
    fc.property(fc.constantFrom(...gameNames), fc.nat(mostFrames), inputs, (game, frames, inputs) => {
      const recording = {
        ...attractRecording(game, frames),
        inputs: inputs.sort(([a], [b]) => a - b).map(([frame, held]) => [frame, namesOfControls(held)]),
      };
      const link = encodeLink(recording);
      expect(link).toMatch(/^[\w.-]+[0-9a-f]$/);
      expect(decodeLink(link)).toEqual(recording);
    }),
  );
});

test("an hour of button-mashing fits in 50,000 characters", () => {
  const hour = randomPlay("invaders", 216_000, 2);
  const link = encodeLink(hour);
  expect(link.length).toBeLessThan(50_000);
  expect(decodeLink(link)).toEqual(hour);
});

test("a stored version 1 link opens", () => {
  expect(decodeLink(readFileSync(new URL("../stored/link-1.txt", import.meta.url), "utf8"))).toEqual({
    format: 1,
    game: "invaders",
    switches: { lives: 5, bonusAt: 1000, coinInfo: true },
    roms: "0123abcd",
    highScores: [{ score: 1230, initials: "" }],
    frames: 70_000,
    inputs: [
      [0, ["coin"]],
      [90, ["start1"]],
      [400, ["left", "fire"]],
      [60_000, []],
    ],
  });
});

describe("a link still opens", () => {
  const percent = (text) => text.replace(/./g, (c) => `%${c.charCodeAt(0).toString(16)}`);
  test.each([
    ["as a whole address", `https://example.org/coinop.html?game=invaders#${link}`],
    ["in an address that was itself encoded", encodeURIComponent(`https://example.org/#${link}`)],
    ["with punctuation after it", `${link}).`],
    ["in angle brackets", `<${link}>`],
    ["with a tracker's parameter after it", `${link}?utm_source=mail`],
    ["wrapped and quoted in a reply", link.replace(/.{60}/g, "$&\r\n> ")],
    ["wrapped, then encoded by the address bar", link.replace(/.{60}/g, "$&%20%E2%80%8B")],
    ["with Markdown's escapes", link.replace(/[_.-]/g, "\\$&")],
    ["percent-encoded in full", percent(link)],
    ["percent-encoded twice", encodeURIComponent(link.replace(/[_.-]/g, percent))],
  ])("%s", (_, text) => expect(decodeLink(text)).toEqual(recording));
});

describe("a link is refused with the cause", () => {
  test.each([
    ["that is no link", "#top", /not a link/],
    ["that is empty", "", /not a link/],
    ["from a newer release", "2.what~ever", /version 2, from a newer Coinop/],
    ["put into lower case", link.toLowerCase(), /damaged/],
    ["that is too long", `1.${"A".repeat(longestLink)}`, /over the limit/],
    ["that unpacks to 100 MB", sealed(deflateRawSync(Buffer.alloc(100 << 20))), /unpacks to more than/],
    ["to an unknown game", sealed(deflateRawSync(header.replace("invaders", "pong"))), /no game "pong"/],
    ["whose last input has no controls", sealed(deflateRawSync(`${header}\x05`)), /damaged/],
    ["with an input past the last frame there can be", sealed(deflateRawSync(`${header}ééé\x01\x01`)), /damaged/],
  ])("%s", (_, text, message) => {
    expect(() => decodeLink(text)).toThrow(InputError);
    expect(() => decodeLink(text)).toThrow(message);
  });

  test("that is cut off anywhere", () => {
    for (let end = 2; end < link.length; end++) expect(() => decodeLink(link.slice(0, end))).toThrow(/cut off/);
  });
});

test("a game too long for a link is refused when the link is made", () => {
  const inputs = Array.from({ length: 1_100_000 }, (_, frame) => [frame, frame % 2 ? [] : ["fire"]]);
  expect(() => encodeLink({ ...recording, frames: inputs.length, inputs })).toThrow(/save it as a file/);
});

test("no edit turns a link into another recording", () => {
  fc.assert(
    fc.property(fc.nat(link.length), fc.nat(3), fc.string(), (at, cut, added) => {
      expect([undefined, recording]).toContainEqual(opened(link.slice(0, at) + added + link.slice(at + cut)));
    }),
    { numRuns: 500 },
  );
});

test("any bytes under a right checksum open or are refused", () => {
  const bytes = fc.uint8Array({ size: "+1" });
  const packed = Buffer.from(link.split(".")[1], "base64url");
  const bodies = fc.oneof(
    bytes,
    fc.tuple(fc.nat(packed.length - 1), fc.nat(255)).map(([at, byte]) => packed.with(at, byte)),
    bytes.map((inputs) => deflateRawSync(Buffer.concat([Buffer.from(header), inputs]))),
    fc.json().map((json) => deflateRawSync(`${json}\n`)),
  );
  fc.assert(
    fc.property(bodies, (body) => {
      const recording = opened(sealed(body));
      if (recording) expect(decodeLink(encodeLink(recording))).toEqual(recording);
    }),
    { numRuns: 1000 },
  );
});
