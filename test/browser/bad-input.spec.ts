import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { expect, pageFile, test } from "./support/cabinet.ts";

const roms = readFileSync(new URL("../../roms/invaders.rom", import.meta.url));
const link = readFileSync(new URL("../stored/link-1.txt", import.meta.url), "utf8").trim();
const recording = (fields) => JSON.stringify({ format: 1, game: "invaders", frames: 10, inputs: [], ...fields });
const withByte = (at, value) => Buffer.from(roms).fill(value, at, at + 1);
const markup = "<img src=x onerror=alert(1)>";

const files = [
  ["", "it is empty"],
  [readFileSync(new URL("goldens/invaders-attract.png", import.meta.url)), "neither a recording nor a ROM image"],
  ["Dear diary", "neither a recording nor a ROM image"],
  [Buffer.from(`\ufeff${recording()}`, "utf16le"), "not UTF-8"],
  [recording().slice(0, 30), "not valid JSON"],
  [recording({ format: 2 }), "from a newer Coinop"],
  [recording({ frames: 1e12 }), "not a whole number"],
  [recording({ roms: "00000000" }), "made with other ROMs"],
  [recording({ game: markup }), markup],
  [recording({ inputs: [[1, [markup]]] }), markup],
  [roms.subarray(0, 200), "damaged or cut off"],
  [withByte(9, 2), "from a newer Coinop"],
  [Buffer.concat([roms, Buffer.alloc(1 << 20)]), "over the limit"],
];

const links = [
  [link.slice(0, -20), "cut off"],
  [`${link.slice(0, 10)}AAAA${link.slice(14)}`, "damaged"],
  [link.replace(/^1/, "2"), "from a newer Coinop"],
  [markup, "not a link to a Coinop recording"],
  [`1.${"A".repeat(2_000_000)}`, "over the limit"],
];

test("a bad file or link gets a message, as text, and leaves the game and the saved data alone", async ({
  cabinet,
  page,
}, info) => {
  await cabinet.begin("invaders");
  await cabinet.press("p");
  await cabinet.press("Enter");
  const [before, stored] = [await cabinet.recording(), await cabinet.stored()];
  const expectRefusal = async (...words) => {
    for (const word of words) await expect(cabinet.notices).toContainText(word);
    await expect(page.locator("img")).toHaveCount(0);
  };
  for (const [i, [contents, reason]] of files.entries()) {
    await cabinet.drop(`${markup}${i}`, contents);
    await expectRefusal(`${markup}${i}`, reason);
  }
  for (const [text, reason] of links) {
    await page.evaluate((text) => location.assign(`#${text}`), text);
    await expectRefusal("Cannot open the link", reason);
  }
  const huge = info.outputPath("huge.json");
  writeFileSync(huge, "");
  truncateSync(huge, 129 << 20);
  await page.locator("[type=file]").setInputFiles(huge);
  await expectRefusal("huge.json", "over the limit of 128 MB");

  await cabinet.run(10);
  expect(await cabinet.recording()).toEqual({ ...before, frames: before.frames + 10, inputs: expect.any(Array) });
  expect(await cabinet.stored()).toEqual(stored);
  await cabinet.click("Dismiss");
  await expect(cabinet.notices).toBeEmpty();
});

test("an address with a bad link or a misspelt game still opens on a game", async ({ cabinet }) => {
  for (const [ending, message] of [
    [`?game=${markup}`, `there is no game "${markup}"; the games are invaders, asteroids`],
    [`#${link.slice(0, 30)}`, "the link is cut off"],
  ]) {
    await cabinet.open("invaders", `${pageFile}${ending}`);
    await cabinet.run(10);
    await expect(cabinet.notices).toContainText(message);
    expect(await cabinet.frames()).toBe(10);
  }
});

test("a recording as a Windows editor saves it opens like any other", async ({ cabinet }) => {
  await cabinet.open("invaders");
  await cabinet.drop("game.txt", `\ufeff${recording({ frames: 77 }).replaceAll(",", ",\r\n")}\r\n`);
  await expect(cabinet.timeline).toHaveAttribute("max", "77");
});

test("the message about a wrong file goes once the right one is opened", async ({ cabinet }) => {
  await cabinet.open("invaders");
  await cabinet.drop("notes.txt", "Dear diary");
  await expect(cabinet.notices).toContainText("notes.txt");
  await cabinet.watch(JSON.parse(recording()));
  await expect(cabinet.notices).toBeEmpty();
});
