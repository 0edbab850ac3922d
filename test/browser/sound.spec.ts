import { expect, test } from "./support/cabinet.ts";

/** Runs in the page, and notes what reaches the audio thread. */
function listenIn() {
  window.heard = {};
  const { postMessage } = MessagePort.prototype;
  MessagePort.prototype.postMessage = function (message) {
    heard.last = message.game ?? message;
    postMessage.call(this, message);
  };
  window.GainNode = class extends GainNode {
    constructor(context, options) {
      super(context, options);
      Object.assign(heard, { context, gain: options.gain });
      this.gain.setTargetAtTime = (gain) => Object.assign(heard, { gain });
    }
  };
}

test.beforeEach(async ({ cabinet, page }) => {
  await page.addInitScript(listenIn);
  await cabinet.begin("invaders");
  await expect.poll(() => page.evaluate(() => heard.context?.state)).toBe("running");
  await cabinet.run(1);
  expect(await page.evaluate(() => heard.last)).toBe("invaders");
});

test("a hidden tab pauses the game and silences it, and the game waits for the player", async ({ cabinet, page }) => {
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      return heard.last;
    }, value);
  const frames = await cabinet.frames();
  expect(await setHidden(true)).toBe("hush");
  await cabinet.run(10);
  await setHidden(false);
  await cabinet.run(10);
  await expect(cabinet.paused).toBeVisible();
  expect(await cabinet.frames()).toBe(frames);
});

test("pause silences the game, and any gesture brings back sound that was interrupted", async ({ cabinet, page }) => {
  await cabinet.press("p");
  expect(await page.evaluate(() => heard.last)).toBe("hush");
  for (const gesture of [() => cabinet.press("x"), () => page.mouse.click(5, 500)]) {
    await page.evaluate(() => heard.context.suspend());
    await gesture();
    await expect.poll(() => page.evaluate(() => heard.context.state)).toBe("running");
  }
});

test("volume and mute reach the speaker, and are remembered", async ({ cabinet, page }) => {
  const gain = () => page.evaluate(() => heard.gain);
  await cabinet.click("Menu");
  await page.getByRole("slider", { name: "Volume" }).fill("0.25");
  await cabinet.click("Close");
  expect(await gain()).toBe(0.25);
  await cabinet.press("m");
  expect(await gain()).toBe(0);
  await cabinet.reload();
  await expect(cabinet.button("Mute")).toHaveAttribute("aria-pressed", "true");
  await cabinet.press("m");
  await expect.poll(gain).toBe(0.25);
});
