import { Cabinet, expect, test } from "./support/cabinet.ts";

/** Fires and turns until the game is over, or until Asteroids asks for initials. */
async function playOut(cabinet) {
  await cabinet.keyboard.down("ArrowRight");
  for (let shots = 0; shots < 12; shots++) {
    await cabinet.press("Space");
    await cabinet.run(50);
  }
  await cabinet.keyboard.up("ArrowRight");
  await cabinet.keyboard.down("ArrowUp");
  for (let machine = await cabinet.machine(); machine.playing && machine.observe().mode !== 2; ) {
    await cabinet.run(200, 12);
    machine = await cabinet.machine();
  }
  await cabinet.keyboard.up("ArrowUp");
  const [score] = (await cabinet.observe()).scores;
  expect(score).toBeGreaterThan(0);
  return score;
}

test.use({ viewport: { width: 800, height: 600 } });

test("switches, rules, a high score and its initials survive a reload", async ({ cabinet }) => {
  await cabinet.open("asteroids");
  await cabinet.choose("Rules", "Arcade");
  await cabinet.choose("Ships", "4");
  await cabinet.press("Enter");
  await cabinet.waitForTurn();
  const score = await playOut(cabinet);
  // Enter accepts the first letter, and must not begin a new game over the others.
  await cabinet.press("Enter");
  await cabinet.run(320);
  for (const key of ["ArrowLeft", "ArrowDown", "ArrowLeft", "ArrowDown"]) {
    await cabinet.press(key);
    await cabinet.run(24);
  }
  await cabinet.reload();
  expect(await cabinet.recording()).toMatchObject({
    frames: 0,
    switches: { rules: "arcade", ships: 4 },
    highScores: [{ score, initials: "ABB" }],
  });
});

for (const game of ["invaders", "asteroids"]) {
  test(`a game of ${game} comes back paused after a reload, or a visit to the other game`, async ({ cabinet }) => {
    await cabinet.begin(game);
    await cabinet.hold("ArrowRight", 30);
    const before = await cabinet.recording();
    for (const leaveAndReturn of [() => cabinet.reload(), () => cabinet.press("g").then(() => cabinet.press("g"))]) {
      await leaveAndReturn();
      await cabinet.run(10);
      await expect(cabinet.paused).toBeVisible();
      expect(await cabinet.recording()).toEqual(before);
    }
    await cabinet.press("Enter");
    await cabinet.run(10);
    expect(await cabinet.frames()).toBe(before.frames + 10);
  });
}

test("a switch does not end a game in progress without asking", async ({ cabinet, page }) => {
  const cannons = page.getByRole("combobox", { name: "Cannons" });
  await cabinet.begin("invaders");
  const before = await cabinet.recording();
  await cabinet.click("Menu");
  await cannons.selectOption("5");
  await expect(cabinet.button("Keep my game")).toBeFocused();
  await cabinet.press("Enter");
  await expect(cannons).toHaveValue("3");
  expect(await cabinet.recording()).toEqual(before);
  await cannons.selectOption("5");
  await cabinet.click("Change the switch");
  await expect.poll(() => cabinet.recording()).toMatchObject({ frames: 0, switches: { lives: 5 } });
});

test("a lower score in a second tab does not erase the first tab's", async ({ cabinet, context }) => {
  const other = new Cabinet(await context.newPage());
  await other.begin("invaders");
  await cabinet.open("invaders");
  const best = JSON.stringify({ version: 1, data: [{ score: 9000, initials: "" }] });
  await cabinet.page.evaluate((best) => localStorage.setItem("coinop:invaders:scores", best), best);
  await expect.poll(() => other.stored()).toHaveProperty(["coinop:invaders:scores"]);
  await playOut(other);
  expect((await other.stored())["coinop:invaders:scores"]).toBe(best);
});

test("damaged saved data is set aside, and the game runs", async ({ cabinet, page }) => {
  await cabinet.open("invaders");
  await page.evaluate(() => localStorage.setItem("coinop:invaders:scores", '{"version":1,"data":[{"sco'));
  await cabinet.begin("invaders");
  await expect(cabinet.notices).toHaveText("Some saved data could not be read, and has been set aside.");
  expect((await cabinet.stored())["coinop:invaders:scores:unreadable-1"]).toBe('{"version":1,"data":[{"sco');
});

test("with storage full the game runs, and says once that scores will not be kept", async ({ cabinet, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await cabinet.begin("invaders");
  for (const key of ["m", "p", "g", "g"]) await cabinet.press(key);
  await expect(cabinet.paused).toBeVisible();
  await expect(cabinet.notices.getByText("scores and settings will not be kept")).toHaveCount(1);
});
