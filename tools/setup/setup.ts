// Gets the two programs that the tests need and npm does not bring.
import { createRequire } from "node:module";
import { ffmpegProgram } from "../../src/files/ffmpeg.ts";
import { findChromium } from "./chromium.ts";
import { installFromDebian, onPath, succeeds } from "./programs.ts";

function getChromium(): void {
  console.log("No Chromium was found on PATH or in COINOP_CHROMIUM.");
  if (installFromDebian("chromium")) return;
  console.log("Downloading Playwright's Chromium.");
  succeeds(process.execPath, createRequire(import.meta.url).resolve("@playwright/test/cli"), "install", "chromium");
}

if (!findChromium() && !process.env.COINOP_CHROMIUM) getChromium();
if (!onPath(ffmpegProgram()) && !process.env.COINOP_FFMPEG) installFromDebian("ffmpeg");

const [browser, ffmpeg] = [findChromium(), onPath(ffmpegProgram())];
console.log(`Chromium: ${browser ?? "none. Install it, or set COINOP_CHROMIUM to its path."}`);
console.log(
  `ffmpeg: ${ffmpeg ?? "none, so the tests that need it are skipped. Install it, or set COINOP_FFMPEG to its path."}`,
);
if (!browser || (!ffmpeg && process.env.CI)) process.exitCode = 1;
