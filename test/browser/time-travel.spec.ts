import { Replay } from "../../dist/index.js";
import { Cabinet, expect, test } from "./support/cabinet.ts";
import { record, scenes } from "./support/scenes.ts";

test("holding R rewinds, as far as power-on, and play goes on from where it stops", async ({ cabinet }) => {
  await cabinet.begin("invaders");
  await cabinet.hold("ArrowRight", 100);
  const whole = await cabinet.recording();
  await cabinet.hold("r", 20);
  await cabinet.expectPictureOf(new Replay(whole).runTo(whole.frames - 40));
  await cabinet.hold("ArrowLeft", 10);
  expect(await cabinet.frames()).toBe(whole.frames - 30);
  await cabinet.expectPictureOf(await cabinet.machine());
  await cabinet.hold("r", 300);
  await cabinet.run(1);
  expect(await cabinet.recording()).toMatchObject({ frames: 1, inputs: [] });
});

test("a copied link opens in another browser, to be watched, scrubbed and taken over", async ({
  cabinet,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await cabinet.begin("invaders");
  await cabinet.hold("ArrowRight", 60);
  await cabinet.hold("Space", 60);
  await cabinet.click("Menu", "Copy link");
  await expect(page.getByText("Copied")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const recording = await cabinet.recording();
  await page.goto("about:blank");

  const friend = new Cabinet(await context.newPage());
  await friend.page.addInitScript(() => localStorage.clear());
  await friend.open("invaders", link);
  expect(await friend.recording()).toEqual(recording);
  await friend.run(recording.frames);
  await friend.expectPictureOf(new Replay(recording).runTo());
  for (const frames of [1, recording.frames - 77]) {
    await friend.seek(frames);
    await friend.expectPictureOf(new Replay(recording).runTo(frames));
  }
  await friend.click("Take over");
  await friend.hold("ArrowLeft", 7);
  expect(await friend.recording()).toMatchObject({ frames: recording.frames - 70 });
  expect(await friend.held()).toEqual(["left"]);
  expect(friend.page.url()).not.toContain("#");
});

test("a recording from the file picker brings its own high scores, and leaves the stored ones", async ({
  cabinet,
  page,
}) => {
  const recording = record("invaders", scenes.invaders["game-over"], { highScores: [{ score: 50, initials: "" }] });
  await cabinet.open("asteroids");
  await cabinet.click("Menu");
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), cabinet.click("Open a file")]);
  await picker.setFiles({ name: "game.json", mimeType: "", buffer: Buffer.from(JSON.stringify(recording)) });
  await expect(page).toHaveTitle(/Invaders/);
  await cabinet.seek(recording.frames - 500);
  await cabinet.expectPictureOf(new Replay(recording).runTo(recording.frames - 500));
  await cabinet.click("Take over");
  await cabinet.run(2000);
  expect((await cabinet.machine()).playing).toBe(false);
  expect((await cabinet.observe()).high).toBeGreaterThan(50);
  expect(await cabinet.stored()).not.toHaveProperty(["coinop:invaders:scores"]);
  await cabinet.press("Enter");
  expect((await cabinet.observe()).high).toBe(0);
});

test("a very long recording can be given up while it opens", async ({ cabinet, page }) => {
  await cabinet.begin("invaders");
  const before = await cabinet.recording();
  await cabinet.drop("weeks.json", JSON.stringify({ ...before, frames: 100_000_000 }));
  await cabinet.click("Cancel");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await cabinet.recording()).toEqual(before);
  await expect(cabinet.paused).toBeVisible();
});

test("the inspector steps, slows, and shows the machine's insides", async ({ cabinet, page }) => {
  const inspector = page.getByRole("complementary", { name: "Inspector" });
  const value = (name) => inspector.locator(`dt:text-is("${name}") + dd`);
  await cabinet.begin("invaders");
  await expect(inspector).toBeHidden();
  await cabinet.press("i");
  const machine = await cabinet.machine();
  await expect(value("fleet")).toHaveText(`[${machine.observe().fleet.join(", ")}]`);
  await expect(inspector).toContainText("33,536 cycles");
  for (const { name, cycles } of machine.cycles()) await expect(value(name)).toHaveText(cycles.toLocaleString("en"));
  await expect(page.locator("#outlines .bumper")).toHaveCount(2);
  await expect(page.locator("#outlines .collider").first()).toHaveCSS("stroke", "rgb(255, 43, 43)");
  await expect(inspector.getByRole("figure", { name: "invader-small" }).locator("svg")).toHaveCount(2);

  const mover = page.locator("#outlines .mover");
  const moved = await mover.getAttribute("points");
  await cabinet.press(".");
  await expect(value("frame")).toHaveText(String(machine.frames));
  await expect(mover).not.toHaveAttribute("points", moved);
  await cabinet.press(",");
  await expect(mover).toHaveAttribute("points", moved);
  await cabinet.expectPictureOf(machine);

  await inspector.getByRole("radio", { name: "¼" }).check();
  await cabinet.press("p");
  await cabinet.run(40);
  expect(await cabinet.frames()).toBe(machine.frames + 10);
  await cabinet.press("i");
  await cabinet.run(40);
  expect(await cabinet.frames()).toBe(machine.frames + 50);
  await expect(mover).toHaveCount(0);
});

test("a link that arrives over the menu closes it, since its switches are the other game's", async ({
  cabinet,
  page,
}) => {
  await cabinet.open("asteroids");
  await cabinet.run(10);
  await cabinet.click("Menu", "Copy link");
  const { hash } = new URL(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await cabinet.click("Close", "Invaders", "Menu");
  await page.evaluate((hash) => location.assign(hash), hash);
  await expect(page).toHaveTitle(/Asteroids/);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});
