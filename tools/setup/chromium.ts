import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { onPath } from "./programs.ts";

/** The Chromium that COINOP_CHROMIUM names, or one on PATH, or the one that Playwright has downloaded. */
export function findChromium(): string | undefined {
  const named = process.env.COINOP_CHROMIUM;
  if (named) return onPath(named);
  const downloaded = chromium.executablePath();
  return onPath("chromium", "chromium-browser") ?? (existsSync(downloaded) ? downloaded : undefined);
}
