import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { describe, expect, it, onTestFinished } from "vitest";
import { compare } from "../../src/footage/compare.ts";
import { unwatched } from "../../src/footage/progress.ts";
import { reportOf } from "../../src/footage/report.ts";
import { framesCaught } from "../../tools/fidelity/footage/camera.ts";
import { fromFrame, missingInvader } from "../../tools/fidelity/footage/changes.ts";
import { findChromium } from "../../tools/setup/chromium.ts";
import { scratchFolder } from "../support/command.ts";
import { clipOf, game } from "./clips.ts";

const recording = game("invaders");

async function reportOn(frames, from, name = "clip.mp4") {
  const clip = clipOf(recording, frames, { change: fromFrame(from, missingInvader) });
  return reportOf(await compare(clip, { recording }, unwatched), name, ["<b>A line</b>"], unwatched);
}

describe("the report", () => {
  it("scrubs, jumps to the first difference, fetches nothing and keeps names as text", async () => {
    const name = `<img src=x onerror=alert(1)><!--<script>&amp;"$&.mp4`;
    const frames = framesCaught("invaders", 480, 2, 30);
    const file = join(scratchFolder(), "report.html");
    writeFileSync(file, await reportOn(frames, frames[40], name));
    const browser = await chromium.launch({ executablePath: findChromium() });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const trouble = [];
    page.on("pageerror", (error) => trouble.push(error));
    page.on("request", (request) => request.isNavigationRequest() || trouble.push(request.url()));
    await page.goto(pathToFileURL(file).href);
    const showing = (picture) =>
      page.getByText(new RegExp(`^Picture ${picture} .* frame ${frames[picture]}:`)).waitFor();
    const litIn = (id) =>
      page.locator(`#${id}`).evaluate((canvas) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return data.filter((level, at) => at % 4 === 3 && level > 0).length;
      });

    await showing(0);
    expect(await page.textContent("h1")).toBe(name);
    expect(await page.textContent("#summary")).toBe("<b>A line</b>");
    expect(await litIn("footage")).toBeGreaterThan(1000);
    expect(await litIn("footage")).toBe(await litIn("ours"));
    await page.getByRole("button", { name: "Jump to the first difference" }).click();
    await showing(40);
    expect((await litIn("ours")) - (await litIn("footage"))).toBeGreaterThan(15);
    await page.getByRole("slider").press("ArrowLeft");
    await showing(39);
    expect((await page.getAttribute("#layout", "points")).split(" ").length).toBeGreaterThanOrEqual(frames.length);
    expect(trouble).toEqual([]);
  });

  it("keeps only some pictures of a long clip, and all those near the difference", async () => {
    const frames = Array.from({ length: 3200 }, (_, picture) => 400 + (picture >> 3));
    const pictures = [...(await reportOn(frames, frames[3000])).matchAll(/"picture":(\d+)/g)].map(
      ([, picture]) => +picture,
    );
    expect(pictures.length).toBeLessThan(1600);
    expect(pictures).toEqual(expect.arrayContaining([0, 2998, 2999, 3000, 3001, 3199]));
  });
});
