import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { parseRecording, Replay } from "../../src/index.ts";

// Users have files like these. Never change one, or what is expected of it: add a migration.
const stored = (name) => readFileSync(new URL(`../stored/${name}`, import.meta.url));

it.each([
  ["invaders", { frame: 1499, scores: [90, 0], high: 120, reserve: 3, screen: 2251969689 }],
  ["asteroids", { frame: 1499, scores: [340, 0], highScores: [[2500, 26, 5, 4]], random: 38026, lives: [3, 0] }],
])("a version 1 recording of %s replays to the same end", (game, end) => {
  const replay = new Replay(parseRecording(stored(`recording-1-${game}.json`)), stored(`${game}-1.rom`));
  expect(replay.runTo().observe()).toMatchObject(end);
});
