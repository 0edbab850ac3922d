import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "@playwright/test";
import { build } from "esbuild";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { Sound } from "../../src/invaders/sounds.ts";
import { bundleAsText } from "../../tools/build/bundle-as-text.ts";
import { common } from "../../tools/build/common.ts";
import { findChromium } from "../../tools/setup/chromium.ts";
import { scratchFolder } from "../support/command.ts";

/** A page that holds the saucer's line on, with a meter on whatever is connected to the loudspeakers. */
const cabinet = `
  import { Speaker } from "./web/audio/speaker.ts";
  const connect = AudioNode.prototype.connect;
  AudioNode.prototype.connect = function (to) {
    if (to instanceof AudioDestinationNode) connect.call(this, (window.meter = new AnalyserNode(this.context)));
    return connect.call(this, to);
  };
  window.peak = () => {
    const samples = new Float32Array(2048);
    window.meter?.getFloatTimeDomainData(samples);
    return Math.max(...samples);
  };
  window.speaker = new Speaker();
  addEventListener("keydown", () => speaker.wake());
  setInterval(() => (window.paused ? speaker.hush() : speaker.play("invaders", ${Sound.amplifier.mask | Sound.saucer.mask})), 16);
`;

describe("the speaker, in Chromium, on a page opened from a file", () => {
  let browser: Browser;
  let script = "";

  beforeAll(async () => {
    const stdin = { contents: cabinet, resolveDir: process.cwd() };
    script = (await build({ ...common, stdin, plugins: [bundleAsText], minify: true, write: false })).outputFiles[0]
      .text;
    browser = await chromium.launch({ executablePath: findChromium() });
  }, 60_000);

  afterAll(() => browser?.close(), 60_000);

  async function open(before = "") {
    const file = join(scratchFolder(), "page.html");
    writeFileSync(file, `<script>${before}</script><script type="module">${script}</script>`);
    const page = await browser.newPage();
    onTestFinished(() => page.close());
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.goto(pathToFileURL(file).href);
    await page.keyboard.press("a");
    return { page, errors, until: (condition) => page.waitForFunction(condition, undefined, { polling: 20 }) };
  }

  it.each([
    ["with a worklet", "delete BaseAudioContext.prototype.createScriptProcessor"],
    ["without one", "delete BaseAudioContext.prototype.audioWorklet"],
  ])("sounds after a gesture, and obeys hush, mute and volume, %s", async (_, lack) => {
    const { page, errors, until } = await open(lack);
    await until("peak() > 0.09");
    await page.evaluate("paused = true");
    await until("peak() === 0");
    await page.evaluate("paused = false");
    await until("peak() > 0.09");
    await page.evaluate("speaker.muted = true");
    await until("peak() < 1e-6");
    await page.evaluate("speaker.volume = 0.5; speaker.muted = false");
    await until("Math.abs(peak() - 0.051) < 0.002");
    expect(errors).toEqual([]);
  });

  it("goes on at the next gesture after it was suspended", async () => {
    const { page, until } = await open();
    await until("peak() > 0.09");
    await page.evaluate("paused = true");
    await until("peak() === 0");
    await page.evaluate("meter.context.suspend().then(() => { paused = false })");
    expect(await page.evaluate("meter.context.state")).toBe("suspended");
    await page.keyboard.press("b");
    await until("peak() > 0.09");
  });

  it("keeps quiet, and throws nothing, where there is no Web Audio", async () => {
    const { page, errors } = await open("delete window.AudioContext");
    await page.keyboard.press("b");
    await page.evaluate("speaker.volume = 0.2; speaker.play('invaders', 1); speaker.hush()");
    expect(await page.evaluate("peak()")).toBe(0);
    expect(errors).toEqual([]);
  });
});
