import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { coinop } from "../support/command.ts";
import { expect, pageFile, test } from "./support/cabinet.ts";

test("the page opens on a running attract mode, with the other game a key or a click away", async ({
  cabinet,
  page,
}) => {
  await cabinet.open("invaders", `${pageFile}`);
  await cabinet.run(300);
  expect(await cabinet.observe()).toMatchObject({ frame: 299, mode: 0 });
  await cabinet.expectPictureOf(await cabinet.machine());
  await cabinet.press("g");
  await expect(page).toHaveTitle(/Asteroids/);
  await cabinet.click("Invaders");
  await expect(page).toHaveTitle(/Invaders/);
});

/** A picture without its overlay. */
const lit = ({ data }) => Buffer.from(data.map((level) => level && 255));

async function playInvaders(cabinet) {
  const { cannon } = await cabinet.observe();
  await cabinet.hold("ArrowRight", 40);
  await cabinet.hold("ArrowLeft", 2);
  expect((await cabinet.observe()).cannon[0]).toBe(cannon[0] + 38);
}

async function playAsteroids(cabinet) {
  await cabinet.hold("ArrowLeft", 10);
  await cabinet.hold("ArrowUp", 20);
  const [, , heading, vx, vy] = (await cabinet.observe()).ship;
  expect([heading, Math.sign(vx), Math.sign(vy)]).toEqual([30, 1, 1]);
  await cabinet.hold("ArrowDown", 4);
  expect((await cabinet.observe()).ship).toBeNull();
}

for (const [game, move] of Object.entries({ invaders: playInvaders, asteroids: playAsteroids })) {
  test(`${game} is played by keys, and coinop run replays it to the same picture`, async ({ cabinet }, info) => {
    await cabinet.begin(game);
    await move(cabinet);
    for (let shots = 0; (await cabinet.observe()).scores[0] === 0; shots++) {
      expect(shots).toBeLessThan(60);
      await cabinet.press("Space");
      await cabinet.run(30);
    }
    const recording = await cabinet.download("Save recording");
    await cabinet.choose("Look", "Exact pixels");
    const png = info.outputPath("last.png");
    expect(coinop(["run", recording, "--png", png]).status).toBe(0);
    expect(lit(PNG.sync.read(readFileSync(png))).equals(lit(await cabinet.canvas()))).toBe(true);
  });

  test(`${game} takes 5 for a coin and 2 for two players`, async ({ cabinet }) => {
    await cabinet.open(game);
    await cabinet.run(30);
    for (const credits of [1, 2]) {
      await cabinet.press("5");
      await cabinet.run(60);
      expect((await cabinet.machine()).credits).toBe(credits);
    }
    await cabinet.press("2");
    await cabinet.run(20);
    expect(await cabinet.machine()).toMatchObject({ playing: true, credits: 0 });
  });
}

test("a press reaches the game on the next frame, and either set of keys holds a control", async ({ cabinet }) => {
  const { keyboard } = cabinet;
  await cabinet.begin("asteroids");
  const frames = await cabinet.frames();
  for (const key of ["ArrowLeft", "a", "w", "k"]) await keyboard.down(key);
  await cabinet.run(1);
  expect((await cabinet.recording()).inputs.at(-1)).toEqual([frames, ["left", "fire", "thrust"]]);
  await keyboard.up("ArrowLeft");
  await cabinet.run(20);
  expect(await cabinet.held()).toContain("left");
});

test("a tap between two frames fires, on a fast display and on a slow one", async ({ cabinet }) => {
  await cabinet.begin("asteroids");
  await cabinet.run(30);
  for (const [shots, hertz] of [240, 30].entries()) {
    await cabinet.press("Space");
    await cabinet.run(hertz / 10, hertz);
    expect((await cabinet.observe()).shots.filter(Boolean)).toHaveLength(shots + 1);
  }
});

test("losing the focus, or pressing Cmd, lets go of every control, and auto-repeat holds none", async ({
  cabinet,
  page,
}) => {
  await cabinet.begin("invaders");
  for (const interrupt of [() => page.evaluate(() => dispatchEvent(new Event("blur"))), () => cabinet.press("Meta")]) {
    await cabinet.keyboard.down("ArrowRight");
    await cabinet.run(10);
    expect(await cabinet.held()).toEqual(["right"]);
    await interrupt();
    // For a key that is already down, this is a repeat.
    await cabinet.hold("ArrowRight", 10);
    expect(await cabinet.held()).toEqual([]);
  }
});

test("the browser's shortcuts are left alone", async ({ cabinet, page }) => {
  await cabinet.begin("invaders");
  const passed = (key) =>
    page.evaluate((key) => dispatchEvent(new KeyboardEvent("keydown", { ...key, cancelable: true })), key);
  for (const modifier of ["ctrlKey", "metaKey", "altKey"]) {
    for (const code of ["KeyR", "KeyP", "ArrowLeft"]) expect(await passed({ code, [modifier]: true })).toBe(true);
  }
  expect(await passed({ code: "F5" })).toBe(true);
  await expect(cabinet.paused).toBeHidden();
  expect(await passed({ code: "Space" })).toBe(false);
});

test("on AZERTY, keys go by position and are shown with the player's own letters", async ({ cabinet, page }) => {
  await page.addInitScript(() => {
    navigator.keyboard.getLayoutMap = async () => new Map(Object.entries({ KeyA: "q", KeyW: "z" }));
  });
  await cabinet.begin("asteroids");
  await expect(page.getByLabel("Controls in use")).toContainText("Left←QRight→DThrust↑Z");
  await page.evaluate(() => dispatchEvent(new KeyboardEvent("keydown", { code: "KeyA", key: "q" })));
  await cabinet.run(1);
  expect(await cabinet.held()).toEqual(["left"]);
});

test("a key is rebound by keyboard alone, and stays so after a reload", async ({ cabinet, page }) => {
  const tabTo = async (name) => {
    const isFocused = () => cabinet.button(name).evaluate((button) => button === document.activeElement);
    for (let tabs = 0; !(await isFocused()); tabs++) {
      expect(tabs).toBeLessThan(30);
      await cabinet.keyboard.press("Tab");
    }
    await cabinet.press("Enter");
  };
  await cabinet.open("invaders");
  await cabinet.press("Escape");
  await tabTo("Keys and pad");
  await tabTo("Left, key: ←");
  await cabinet.press("p");
  await expect(cabinet.button("Left, key: P")).toBeFocused();
  await expect(cabinet.button("Pause, key: none")).toBeVisible();
  await cabinet.press("Escape");
  await cabinet.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await cabinet.reload();
  await expect(page.getByLabel("Controls in use")).toContainText("LeftPA");
  await cabinet.keyboard.down("ArrowLeft");
  await cabinet.run(1);
  expect(await cabinet.held()).toEqual([]);
  await cabinet.hold("p", 1);
  expect(await cabinet.held()).toEqual(["left"]);
  await cabinet.click("Menu", "Keys and pad", "Restore defaults");
  await expect(cabinet.button("Left, key: ←")).toBeVisible();
});

test("every button, list and slider has a name for screen readers", async ({ cabinet, page }) => {
  const unnamed = /^\s*- (button|combobox|slider|checkbox|radio|textbox|dialog|img)(?! ")/m;
  await cabinet.begin("asteroids");
  for (const opened of ["Inspector", "Menu", "Copy link", "Keys and pad"]) {
    await cabinet.click(opened);
    expect(await page.locator("body").ariaSnapshot()).not.toMatch(unnamed);
  }
});

test("P pauses and goes on, and F fills the screen", async ({ cabinet, page }) => {
  await cabinet.begin("invaders");
  const frames = await cabinet.frames();
  await cabinet.press("p");
  await cabinet.run(50);
  await expect(cabinet.paused).toBeVisible();
  await cabinet.press("p");
  await cabinet.run(5);
  expect(await cabinet.frames()).toBe(frames + 5);
  await cabinet.press("f");
  await expect(page.locator(":root:fullscreen")).toBeAttached();
});
