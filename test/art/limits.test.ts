import { describe, expect, test } from "vitest";
import { brokenLimits, checkSprites } from "../../src/art/sprite-limits.ts";
import { alphabet } from "../../src/invaders/sprites.ts";
import { ourSprites, redrawn, refusalOf } from "./support.ts";

const setting = (column, value) => (pixels, x) => (x === column ? value : pixels);
const messages = (sprites) => brokenLimits(sprites).map(({ message }) => message);

describe("the limits on sprites", () => {
  test("are kept by our art", () => {
    expect(messages(ourSprites)).toEqual([]);
  });

  test.each([
    ["invader-large", 2, 13],
    ["invader-medium", 3, 13],
    ["invader-small", 4, 11],
  ])("our %s lights columns %i-%i, so the fleet turns where the arcade's does", (name, first, last) => {
    for (const { columns } of ourSprites[name]) {
      expect([columns.findIndex(Boolean), columns.findLastIndex(Boolean)]).toEqual([first, last]);
    }
  });

  test.each([
    ["invader-large", 1, 1, 2],
    ["invader-medium", 0, 14, 13],
    ["invader-small", 1, 1, 2],
    ["player", 0, 0, 1],
    ["player", 0, 15, 14],
    ["saucer", 0, 3, 4],
    ["saucer", 0, 20, 19],
    ["carrier-inverted-y", 1, 0, 1],
    ["carrier-upright-y", 1, 15, 14],
    ["font", alphabet.indexOf("y"), 0, 1],
  ])("%s cell %i may not light column %i, but may light %i", (name, index, outside, inside) => {
    expect(messages(redrawn(name, index, setting(outside, 1)))).toEqual([
      expect.stringMatching(`^${name}\\.png: cell ${index}.*: column ${outside} is lit`),
    ]);
    expect(messages(redrawn(name, index, setting(inside, 1)))).toEqual([]);
  });

  test.each([
    ["a gap in an invader", "invader-small", 1, setting(11, 0), "cell 1: column 11 is dark"],
    ["a short shot", "shot-player", 0, () => 0xe0, "cell 0: the shot must be lit in its lower 4"],
    ["a long shot", "shot-player", 0, () => 0xf8, "cell 0: the shot must be lit in its lower 4"],
    ["a short bomb", "shot-plunger", 2, () => 0b11110, "cell 2: its lit height is 4"],
    ["a missing bomb", "shot-rolling", 3, () => 0, "cell 3: its lit height is 0"],
    [
      "a carrier with no Y",
      "carrier-upright-y",
      0,
      (pixels, x) => (x < 5 ? 0 : pixels),
      "cell 0: columns 0-4 are dark",
    ],
    ["a C that the bomb misses", "font", 2, (pixels, x) => (x < 3 ? pixels : 0), "cell 2 (C): the coin screen's bomb"],
    ["a blank strip", "shield", 0, () => 0, "it is blank"],
  ])("refuse %s", (_, name, index, change, reason) => {
    expect(refusalOf(() => checkSprites(redrawn(name, index, change)))).toContain(`${name}.png: ${reason}`);
  });

  test("name the first fault and count the rest", () => {
    const sprites = { ...redrawn("player", 0, () => 1), saucer: redrawn("saucer", 0, () => 1).saucer };
    expect(refusalOf(() => checkSprites(sprites))).toMatch(/^player\.png: .*and 1 more/);
  });
});
