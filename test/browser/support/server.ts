import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { commandFile } from "../../support/command.ts";
import { test as base } from "./cabinet.ts";

/** `serve` runs `coinop play` until the test ends, and gives the address that it prints. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the fixtures that are needed from this pattern
  serve: async ({}, use) => {
    const servers = [];
    await use(async (...args) => {
      const server = spawn(process.execPath, [commandFile, "play", ...args], { stdio: ["ignore", "pipe", "ignore"] });
      servers.push(server);
      const [address] = await once(createInterface(server.stdout), "line");
      return address;
    });
    for (const server of servers) server.kill();
  },
});
