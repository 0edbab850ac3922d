import { expect, test } from "./support/cabinet.ts";

test.use({ hasTouch: true, isMobile: true, deviceScaleFactor: 2, viewport: { width: 390, height: 664 } });

/** Gives a function that puts one finger on each of the named buttons, or cancels the touch. */
async function fingersOn(cabinet) {
  const session = await cabinet.page.context().newCDPSession(cabinet.page);
  return async (type, ...targets) => {
    const boxes = await Promise.all(
      targets.map((target) => (typeof target === "string" ? cabinet.button(target) : target).boundingBox()),
    );
    const touchPoints = boxes.map(({ x, y, width, height }, id) => ({ x: x + width / 2, y: y + height / 2, id }));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    // A move is delivered with the display's next refresh.
    await cabinet.page.evaluate(() => clock.refreshed());
  };
}

for (const [game, buttons, controls] of [
  ["invaders", ["Right", "Fire"], ["right", "fire"]],
  ["asteroids", ["Left", "Thrust", "Fire"], ["left", "fire", "thrust"]],
]) {
  test(`${game} is begun with a tap and played with several fingers`, async ({ cabinet, page }) => {
    await cabinet.open(game);
    await page.locator("main").tap();
    await cabinet.waitForTurn();
    const before = await cabinet.observe();
    const touch = await fingersOn(cabinet);
    await touch("touchStart", ...buttons);
    await cabinet.run(10);
    expect(await cabinet.held()).toEqual(controls);
    const after = await cabinet.observe();
    expect(after.cannon ?? after.ship).not.toEqual(before.cannon ?? before.ship);
    expect(after.shot ?? after.shots.find(Boolean)).toBeTruthy();
    await touch("touchEnd");
    await cabinet.run(1);
    expect(await cabinet.held()).toEqual([]);
  });
}

test("a finger slides to the next button, and lets go when it slides off or is cancelled", async ({ cabinet }) => {
  await cabinet.open("invaders");
  const touch = await fingersOn(cabinet);
  for (const [type, targets, held] of [
    ["touchStart", ["Left"], ["left"]],
    ["touchMove", ["Right"], ["right"]],
    ["touchMove", [cabinet.picture], []],
    ["touchMove", ["Fire"], ["fire"]],
    ["touchCancel", [], []],
  ]) {
    await touch(type, ...targets);
    await cabinet.run(10);
    expect(await cabinet.held()).toEqual(held);
  }
});

test("fast tapping fires each time, and neither zooms nor selects", async ({ cabinet, page }) => {
  await cabinet.open("asteroids");
  await cabinet.button("Play").tap();
  await cabinet.waitForTurn();
  const touch = await fingersOn(cabinet);
  for (const target of ["Fire", "Fire", "Fire", page.getByRole("heading"), page.getByRole("heading")]) {
    await touch("touchStart", target);
    await touch("touchEnd");
  }
  await cabinet.run(15);
  expect((await cabinet.observe()).shots.filter(Boolean)).toHaveLength(3);
  expect(await page.evaluate(() => [visualViewport.scale, String(getSelection())])).toEqual([1, ""]);
});

test("the buttons stay on the screen, apart, and outside the picture, however a phone is held", async ({
  cabinet,
  page,
}) => {
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  for (const game of ["invaders", "asteroids"]) {
    await cabinet.open(game);
    for (const size of ["320x500", "390x664", "568x280", "667x330", "844x340", "1024x700"]) {
      const [width, height] = size.split("x").map(Number);
      await page.setViewportSize({ width, height });
      await page.evaluate(() => clock.refreshed());
      const boxes = await page
        .locator("canvas, button:visible")
        .evaluateAll((all) =>
          all.map((one) => ({ name: one.ariaLabel ?? one.textContent, ...one.getBoundingClientRect().toJSON() })),
        );
      expect(boxes.map(({ name }) => name)).toContain("Fire");
      const outside = boxes.filter(
        (box) => box.left < -1 || box.top < -1 || box.right > width + 1 || box.bottom > height + 1,
      );
      const covered = boxes.filter((box) => boxes.some((other) => other !== box && overlap(box, other)));
      expect(
        [...outside, ...covered].map(({ name }) => name),
        `${game} at ${size}`,
      ).toEqual([]);
    }
  }
});

test("word of a copied link comes into view on a small screen", async ({ cabinet, page }) => {
  await page.setViewportSize({ width: 390, height: 560 });
  await cabinet.open("asteroids");
  await cabinet.button("Menu").tap();
  await cabinet.button("Copy link").evaluate((button) => button.click());
  await expect(page.getByRole("textbox", { name: "Link" })).toBeInViewport({ ratio: 0.9 });
});
