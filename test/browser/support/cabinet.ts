import { test as base, expect } from "@playwright/test";
import { PNG } from "pngjs";
import { framesPerSecond, Painter, parseRecording, Replay } from "../../../dist/index.js";
import { installClock } from "./clock.ts";

export { expect };

export const pageFile = new URL("../../../dist/coinop.html", import.meta.url);

/** The built page, as a player meets it, with its clock in the test's hands. */
export class Cabinet {
  hertz = 60;
  /** The ROM image that the page is using, if it is not the built-in one. */
  roms = undefined;

  /** `frame` is where the page is, if that is not the whole tab. */
  constructor(page, frame = page) {
    this.page = page;
    this.frame = frame;
    this.keyboard = page.keyboard;
    this.notices = frame.getByRole("alert");
    this.picture = frame.getByRole("img", { name: "screen" });
    this.timeline = frame.getByRole("slider", { name: "Frames run" });
    this.paused = frame.getByText("Paused", { exact: true });
  }

  /** The display is given the game's own rate, so that a refresh is a frame. */
  async open(game, address = `${pageFile}?game=${game}`) {
    this.hertz = framesPerSecond(game);
    await this.page.goto(address);
    await this.run(0);
  }

  async reload() {
    await this.page.reload();
    await this.run(0);
  }

  run(refreshes, hertz = this.hertz) {
    return this.frame.evaluate((args) => clock.run(...args), [refreshes, hertz]);
  }

  /** Runs until the cannon or the ship answers to the controls. */
  async waitForTurn() {
    for (let seen = await this.observe(); !(seen.cannon ?? seen.ship); seen = await this.observe()) {
      expect(seen.frame, "frames before the player's turn").toBeLessThan(2000);
      await this.run(100);
    }
  }

  async begin(game) {
    await this.open(game);
    await this.press("Enter");
    await this.waitForTurn();
  }

  async press(key) {
    await this.keyboard.press(key);
    await this.run(0);
  }

  async hold(key, refreshes) {
    await this.keyboard.down(key);
    await this.run(refreshes);
    await this.keyboard.up(key);
  }

  button(name) {
    return this.frame.getByRole("button", { name, exact: true });
  }

  async click(...names) {
    for (const name of names) await this.button(name).click();
    // A dialog tells of its closing at the next refresh.
    await this.frame.evaluate(() => clock.refreshed());
    await this.run(0);
  }

  /** Changes one of the menu's lists. */
  async choose(label, option) {
    await this.click("Menu");
    await this.frame.getByRole("combobox", { name: label }).selectOption({ label: option });
    await this.click("Close");
  }

  /** Clicks a button of the menu that saves a file, and gives the file's path. */
  async download(name) {
    await this.click("Menu");
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(name)]);
    await this.click("Close");
    return download.path();
  }

  async drop(name, contents) {
    const dataTransfer = await this.frame.evaluateHandle(
      ([name, base64]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name));
        return transfer;
      },
      [name, Buffer.from(contents).toString("base64")],
    );
    await this.frame.dispatchEvent("body", "drop", { dataTransfer });
  }

  async watch(recording) {
    await this.drop("game.json", JSON.stringify(recording));
    await expect(this.button("Take over")).toBeVisible();
    await expect(this.timeline).toHaveAttribute("max", String(recording.frames));
  }

  async seek(frames) {
    await this.timeline.fill(String(frames));
    await this.run(0);
  }

  /** What "Save recording" would save, without opening the menu, which pauses the game. */
  async recording() {
    const text = await this.frame.evaluate(() => {
      const real = [URL.createObjectURL, HTMLAnchorElement.prototype.click];
      let saved = new Blob();
      URL.createObjectURL = (blob) => {
        saved = blob;
        return "";
      };
      HTMLAnchorElement.prototype.click = () => {};
      document.querySelector("#save-recording").dispatchEvent(new Event("click"));
      [URL.createObjectURL, HTMLAnchorElement.prototype.click] = real;
      return saved.text();
    });
    return parseRecording(text);
  }

  /** A machine under Node that has been through all that the page's has. */
  async machine() {
    return new Replay(await this.recording(), this.roms).runTo();
  }

  async observe() {
    return (await this.machine()).observe();
  }

  async frames() {
    return (await this.recording()).frames;
  }

  /** The controls that the game had on its last frame. */
  async held() {
    return (await this.recording()).inputs.at(-1)?.[1] ?? [];
  }

  stored() {
    return this.frame.evaluate(() => ({ ...localStorage }));
  }

  /** The canvas's own pixels. */
  async canvas() {
    const address = await this.picture.evaluate((canvas) => canvas.toDataURL());
    return PNG.sync.read(Buffer.from(address.split(",")[1], "base64"));
  }

  /** The picture as it reaches the display, in device pixels. */
  async screenshot() {
    await this.run(0);
    const [ratio, box] = await this.picture.evaluate((canvas) => [
      devicePixelRatio,
      canvas.getBoundingClientRect().toJSON(),
    ]);
    const [x, y, width, height] = [box.x, box.y, box.width, box.height].map((length) => Math.round(length * ratio));
    const picture = new PNG({ width, height });
    PNG.bitblt(PNG.sync.read(await this.page.screenshot()), picture, x, y, width, height);
    return picture;
  }

  /** Needs the look of exact pixels. */
  async expectPictureOf(machine) {
    await this.run(0);
    expect((await this.canvas()).data.equals(pictureOf(machine).data), "the page shows the machine's picture").toBe(
      true,
    );
  }
}

export function pictureOf(machine) {
  const painter = new Painter(machine.cabinet.tube);
  return Object.assign(new PNG({ width: painter.width, height: painter.height }), {
    data: Buffer.from(painter.paint(machine.screen)),
  });
}

/** Every test also fails if a page throws. */
export const test = base.extend({
  cabinet: async ({ context, page }, use) => {
    const errors = [];
    context.on("weberror", (event) => errors.push(event.error()));
    await context.addInitScript(installClock);
    await use(new Cabinet(page));
    expect(errors).toEqual([]);
  },
});
