import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { coinop } from "../support/command.ts";
import { expect } from "./support/cabinet.ts";
import { test } from "./support/server.ts";

function copyOfArt(game) {
  const folder = test.info().outputPath("art");
  cpSync(new URL(`../../roms/${game}`, import.meta.url), folder, { recursive: true });
  return folder;
}

/** Turns the shield upside down. */
function redraw(folder) {
  const shield = PNG.sync.read(readFileSync(join(folder, "shield.png")));
  const row = 4 * shield.width;
  const rows = Array.from({ length: shield.height }, (_, y) => shield.data.subarray(y * row, (y + 1) * row));
  shield.data = Buffer.concat(rows.reverse());
  writeFileSync(join(folder, "shield.png"), PNG.sync.write(shield));
}

function romsOf(folder) {
  expect(coinop(["roms", "build", folder, "--out", `${folder}.rom`]).status).toBe(0);
  return readFileSync(`${folder}.rom`);
}

test("coinop play --roms reloads when a PNG is saved, and shows a build error without dying", async ({
  cabinet,
  page,
  serve,
}) => {
  const folder = copyOfArt("invaders");
  const afterReload = async (change) => {
    await Promise.all([page.waitForEvent("load"), change()]);
    await cabinet.run(0);
  };
  await cabinet.open("invaders", await serve("--port", "0", "--roms", folder));
  await cabinet.press("Enter");
  await cabinet.waitForTurn();
  const before = await cabinet.recording();

  await afterReload(() => redraw(folder));
  cabinet.roms = romsOf(folder);
  expect(await cabinet.recording()).toEqual({ ...before, roms: expect.not.stringMatching(before.roms) });
  await cabinet.expectPictureOf(await cabinet.machine());

  const saucer = join(folder, "saucer.png");
  const whole = readFileSync(saucer);
  await afterReload(() => writeFileSync(saucer, "not a picture"));
  await expect(cabinet.notices).toContainText(/The art does not build: .*saucer\.png/);
  await cabinet.expectPictureOf(await cabinet.machine());
  await afterReload(() => writeFileSync(saucer, whole));
  await expect(cabinet.notices).not.toContainText("does not build");

  await afterReload(() => renameSync(folder, `${folder}-away`));
  await expect(cabinet.notices).toContainText("does not build");
  await afterReload(() => renameSync(`${folder}-away`, folder));
  await expect(cabinet.notices).not.toContainText("does not build");
});

test("markup in the name of broken art stays text", async ({ cabinet, serve }, info) => {
  const file = info.outputPath("<!--<script>$&.rom");
  writeFileSync(file, "broken");
  await cabinet.open("invaders", await serve("--port", "0", "--roms", file));
  await expect(cabinet.notices).toContainText("<!--<script>$&.rom: it is not a Coinop ROM image");
});

test("a dropped ROM image is used and remembered, with a way back", async ({ cabinet }) => {
  const folder = copyOfArt("invaders");
  redraw(folder);
  cabinet.roms = romsOf(folder);
  await cabinet.open("asteroids");
  await cabinet.drop("mine.rom", cabinet.roms);
  await expect(cabinet.page).toHaveTitle(/Invaders/);
  await cabinet.begin("invaders");
  await cabinet.expectPictureOf(await cabinet.machine());
  await cabinet.click("Menu", "Use built-in art", "Use the built-in art");
  await expect.poll(() => cabinet.frames()).toBe(0);
  cabinet.roms = undefined;
  await cabinet.begin("invaders");
  await cabinet.expectPictureOf(await cabinet.machine());
});
