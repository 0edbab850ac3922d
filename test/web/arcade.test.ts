import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Control, gameNames, Replay } from "../../src/index.ts";
import { cabinets } from "../../src/machine/games.ts";
import { romsWithoutBombs } from "../support/roms.ts";
import { finishGame, inTurn, openTab, playUntil, run } from "./arcade-rig.ts";

const scoresOf = ({ saved, arcade }) => saved.highScores(arcade.game).map(({ score }) => score);

function begun(game, records = {}) {
  const tab = openTab(game, records);
  tab.arcade.start(1);
  playUntil(tab.arcade, inTurn);
  return tab;
}

function atInitials() {
  const tab = begun("asteroids");
  playUntil(tab.arcade, (machine) => machine.observe().mode === 2, Control.right | Control.thrust, true);
  run(tab.arcade, 20);
  return { ...tab, score: tab.arcade.session.machine.observe().scores[0] };
}

describe.each(gameNames)("%s", (game) => {
  test("one press begins a game at any moment of the attract mode, under any switches", async () => {
    const choices = Object.entries(cabinets[game].switches).map(([name, { values }]) => [
      name,
      fc.constantFrom(...values),
    ]);
    const switches = fc.record(Object.fromEntries(choices));
    await fc.assert(
      fc.asyncProperty(switches, fc.nat(6000), fc.constantFrom(1, 2), async (switches, wait, players) => {
        const { arcade } = openTab(game);
        await arcade.setSwitches(switches);
        run(arcade, wait);
        arcade.start(players);
        expect(arcade.session.machine.playing).toBe(true);
        expect(arcade.session.timeline.toRecording().inputs.at(-1)[1]).toEqual([`start${players}`]);
      }),
      { numRuns: 40 },
    );
  });

  test("a high score is stored, and the next visit's recording starts from it", () => {
    const tab = begun(game);
    const score = finishGame(tab.arcade);
    expect(scoresOf(tab)).toEqual([score]);
    const { session } = begun(game, tab.records).arcade;
    const replayed = new Replay(session.timeline.toRecording()).runTo();
    expect(replayed.highScores()).toMatchObject([{ score }]);
    expect(replayed.observe()).toEqual(session.machine.observe());
  });

  test("a rewound game stores no score, even across a reload, and the next game does", async () => {
    const first = begun(game);
    first.arcade.session.stepBack();
    run(first.arcade, 5);
    first.arcade.save();
    const tab = openTab(game, first.records);
    await tab.arcade.resume();
    expect(finishGame(tab.arcade, 150)).toBeGreaterThanOrEqual(150);
    expect(scoresOf(tab)).toEqual([]);
    tab.arcade.start(1);
    const score = finishGame(tab.arcade);
    expect(scoresOf(tab)).toEqual([score]);
  });

  test("a game that was left and brought back still counts", async () => {
    const first = begun(game);
    first.arcade.save();
    const tab = openTab(game, first.records);
    await tab.arcade.resume();
    expect([finishGame(tab.arcade)]).toEqual(scoresOf(tab));
    expect(tab.saved.game(game)).toBeUndefined();
  });

  test("watching a recording to its end stores nothing", async () => {
    const { arcade } = begun(game);
    finishGame(arcade);
    const tab = openTab(game);
    await tab.arcade.watch(arcade.session.timeline.toRecording());
    playUntil(tab.arcade, () => tab.arcade.session.paused);
    expect(tab.arcade.session.machine.highScores()).toHaveLength(1);
    expect(tab.records).toEqual({});
  });
});

test("two tabs each add their score to the one table", () => {
  const records = {};
  const tabs = [begun("asteroids", records), begun("asteroids", records)];
  const scores = tabs.map(({ arcade }, i) => finishGame(arcade, 10 + 500 * i));
  expect(scoresOf(tabs[0])).toEqual(scores.sort((a, b) => b - a));
});

test("a tab in which nobody plays leaves another's game in progress alone", async () => {
  const idle = openTab("invaders");
  begun("invaders", idle.records).arcade.save();
  run(idle.arcade, 10);
  await idle.arcade.choose("asteroids");
  expect(idle.saved.game("invaders")).toBeDefined();
});

test("a start key between games also leaves a rewound score behind", () => {
  const { arcade } = begun("invaders");
  arcade.session.stepBack();
  arcade.session.resume();
  finishGame(arcade);
  arcade.pressed(Control.coin);
  run(arcade, 60);
  arcade.pressed(Control.start1);
  expect(arcade.session.machine.playing).toBe(true);
  expect(arcade.session.machine.highScores()).toEqual([]);
});

test("a start during GAME OVER waits for it, and one in the middle of a game does nothing", () => {
  const { arcade } = begun("invaders");
  const { inputs } = arcade.session.timeline.toRecording();
  arcade.start(1);
  playUntil(arcade, (machine) => !machine.playing);
  expect(arcade.session.timeline.toRecording().inputs).toEqual(inputs);
  const end = arcade.session.machine.frames;

  const again = begun("invaders").arcade;
  playUntil(again, (machine) => machine.frames === end - 100);
  again.start(1);
  run(again, 200);
  expect(again.session.machine.playing).toBe(true);
});

test.each([
  ["a switch", (arcade) => arcade.setSwitches({ lives: 5 })],
  ["new art", (arcade) => arcade.useRoms(romsWithoutBombs())],
  ["the built-in art", (arcade) => arcade.useBuiltInRoms()],
  ["a reset", (arcade) => arcade.reset()],
  [
    "taking over a recording",
    async (arcade) => {
      await arcade.watch({ ...arcade.session.timeline.toRecording(), frames: 5 });
      await arcade.takeOver();
      await arcade.choose("invaders");
    },
  ],
])("%s asks before it ends a game, and a no changes nothing", async (_, change) => {
  const tab = begun("invaders");
  tab.arcade.save();
  const [recording, records] = [tab.arcade.session.timeline.toRecording(), { ...tab.records }];
  tab.answer = false;
  await change(tab.arcade);
  expect(tab.asked).toHaveLength(1);
  expect(tab.arcade.session.timeline.toRecording()).toEqual(recording);
  expect(tab.records).toEqual(records);
});

test("a score that is waiting for its initials is kept through a reset", async () => {
  const tab = atInitials();
  await tab.arcade.reset();
  expect(scoresOf(tab)).toEqual([tab.score]);
});

describe("a rewind after the last life", () => {
  test("corrects an initial, and the score still counts", () => {
    const { arcade, saved, score } = atInitials();
    const { frames } = arcade.session.machine;
    run(arcade, 24, Control.left);
    arcade.session.seek(frames);
    for (let letter = 0; letter < 3; letter++) {
      run(arcade, 10, Control.hyperspace);
      run(arcade, 10);
    }
    expect(saved.highScores("asteroids")).toEqual([{ score, initials: "AAA" }]);
  });

  test("back into the game keeps the score that was won, and none that comes of playing on", () => {
    const tab = atInitials();
    tab.arcade.session.seek(400);
    expect(finishGame(tab.arcade, 500)).not.toBe(tab.score);
    expect(scoresOf(tab)).toEqual([tab.score]);
  });

  test("during Invaders' GAME OVER keeps the score too", () => {
    const tab = begun("invaders");
    playUntil(tab.arcade, (machine) => machine.highScores().length > 0, Control.right, true);
    const [{ score }] = tab.arcade.session.machine.highScores();
    expect(scoresOf(tab)).toEqual([]);
    tab.arcade.session.seek(400);
    finishGame(tab.arcade);
    expect(scoresOf(tab)).toEqual([score]);
  });
});

test("a second tab that only shows a game in progress neither sets it back nor brings it back to life", async () => {
  const playing = begun("invaders");
  playing.arcade.save();
  const onlooker = openTab("invaders", playing.records);
  await onlooker.arcade.resume();
  run(playing.arcade, 100);
  playing.arcade.save();
  onlooker.arcade.save();
  expect(playing.saved.game("invaders").frame).toBe(playing.arcade.session.machine.frames);
  finishGame(playing.arcade);
  onlooker.arcade.save();
  expect(playing.saved.game("invaders")).toBeUndefined();
});

test("a game that was brought back is stored again once it is stepped", async () => {
  const first = begun("invaders");
  first.arcade.save();
  const { arcade, saved } = openTab("invaders", first.records);
  await arcade.resume();
  arcade.session.stepBack();
  arcade.save();
  expect(saved.game("invaders").frame).toBe(first.arcade.session.machine.frames - 1);
});

test("Play accepts each initial, and leaves the table on view", () => {
  const { arcade, saved, score } = atInitials();
  for (let letter = 0; letter < 3; letter++) {
    arcade.start(1);
    run(arcade, 20);
  }
  expect(saved.highScores("asteroids")).toEqual([{ score, initials: "AAA" }]);
  expect(arcade.session.machine.playing).toBe(false);
});
