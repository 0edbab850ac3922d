import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { gameNames } from "../../src/index.ts";
import { openTab, run, shelfOver } from "./arcade-rig.ts";

/** What a browser held under each key, with each text parsed. */
const version1 = JSON.parse(readFileSync("test/stored/saved-data-1.json", "utf8"));
const stored = () => Object.fromEntries(Object.entries(version1).map(([key, value]) => [key, JSON.stringify(value)]));
const scoresKey = "coinop:asteroids:scores";

test("saved data of version 1 opens", async () => {
  const { arcade, saved, told, records } = openTab("asteroids", stored());
  await arcade.resume();
  expect(saved.settings()).toMatchObject({ game: "asteroids", volume: 0.4, muted: true, rasterLook: true });
  expect(saved.bindings().keyboard).toMatchObject({ left: ["KeyJ", "KeyA"], right: ["ArrowRight", "KeyD"] });
  expect(saved.highScores("invaders")).toEqual([{ score: 1230, initials: "" }]);
  expect(saved.roms("invaders")).toBeInstanceOf(Uint8Array);
  expect(arcade.session.paused).toBe(true);
  expect(arcade.session.machine).toMatchObject({ frames: 400, playing: true, switches: { rules: "arcade", ships: 4 } });
  expect(arcade.session.machine.highScores()).toEqual([{ score: 5150, initials: "ACE" }]);
  expect(told.join()).not.toContain("saved data");
  expect(records).toEqual(stored());
});

test("each unreadable record is set aside under a name of its own", () => {
  const { saved, records, told } = openTab("asteroids", { [scoresKey]: "first" });
  records[scoresKey] = "second";
  saved.addHighScores("asteroids", [{ score: 10, initials: "NEW" }]);
  expect(records).toMatchObject({ [`${scoresKey}:unreadable-1`]: "first", [`${scoresKey}:unreadable-2`]: "second" });
  expect(told).toHaveLength(1);
});

test("an unreadable record stays where it is if there is no room to set it aside", () => {
  const records = { [scoresKey]: "damaged" };
  const full = { ...shelfOver(records), setItem: () => expect.unreachable("full") };
  const { saved } = openTab("asteroids", records, full);
  saved.addHighScores("asteroids", [{ score: 10, initials: "NEW" }]);
  expect(saved.highScores("asteroids")).toHaveLength(1);
  expect(records).toEqual({ [scoresKey]: "damaged" });
});

test("a record from a newer Coinop is never overwritten", () => {
  const newer = '{"version":2,"data":"?"}';
  const { saved, records, told } = openTab("asteroids", { [scoresKey]: newer });
  saved.addHighScores("asteroids", [{ score: 10, initials: "NEW" }]);
  expect(records).toEqual({ [scoresKey]: newer });
  expect(told).toEqual([expect.stringContaining("newer Coinop")]);
});

function replaceLeaf(value, path, replacement) {
  const keys = typeof value === "object" && value !== null ? Object.keys(value) : [];
  if (keys.length === 0 || path.length === 0) return replacement;
  const key = keys[path[0] % keys.length];
  return Object.assign(structuredClone(value), { [key]: replaceLeaf(value[key], path.slice(1), replacement) });
}

test("whatever a record holds, the games run and nothing is lost", async () => {
  const damaged = fc.constantFrom(...Object.keys(version1)).chain((key) => {
    const text = stored()[key];
    const spliced = fc
      .tuple(fc.nat(text.length), fc.nat(20), fc.string())
      .map(([at, cut, junk]) => text.slice(0, at) + junk + text.slice(at + cut));
    const reshaped = fc
      .tuple(fc.array(fc.nat(), { maxLength: 4 }), fc.oneof(fc.jsonValue(), fc.integer()))
      .map(([path, value]) => JSON.stringify(replaceLeaf(version1[key], path, value)));
    return fc.tuple(fc.constant(key), fc.oneof(spliced, reshaped));
  });
  await fc.assert(
    fc.asyncProperty(damaged, async ([key, text]) => {
      const records = { ...stored(), [key]: text };
      const before = Object.values(records);
      for (const game of gameNames) {
        const { arcade, saved } = openTab(game, records);
        await arcade.resume();
        expect(saved.settings().volume).toBeLessThanOrEqual(1);
        expect(saved.bindings().pad.fire).toBeInstanceOf(Array);
        expect(Object.values(records)).toEqual(expect.arrayContaining(before));
        run(openTab(game, { ...records }).arcade, 3);
      }
    }),
    { numRuns: 150 },
  );
});
