import { readFileSync } from "node:fs";
import { get } from "node:http";
import { gzipSync } from "node:zlib";
import { coinop } from "../support/command.ts";
import { Cabinet, expect, pageFile } from "./support/cabinet.ts";
import { test } from "./support/server.ts";

test("the page is at most 100 KB gzipped", () => {
  expect(gzipSync(readFileSync(pageFile)).length).toBeLessThanOrEqual(100_000);
});

test("the page asks for nothing but itself, from a file or from a host", async ({ cabinet, context, serve }) => {
  const requests = [];
  context.on("request", (request) => requests.push(request.url()));
  const addresses = [`${pageFile}?game=asteroids`, `${await serve("--port", "0")}?game=asteroids`];
  for (const address of addresses) {
    await cabinet.open("asteroids", address);
    expect((await cabinet.recording()).game).toBe("asteroids");
    for (const key of ["Enter", "i", "g", "Enter", "Escape"]) {
      await cabinet.press(key);
      await cabinet.run(20);
    }
  }
  expect(requests.filter((address) => !address.startsWith("data:"))).toEqual(addresses);
});

for (const [kind, attributes, notice] of [
  ["a frame", "", ""],
  ["a sandboxed frame without storage or pads", `sandbox="allow-scripts" allow="gamepad 'none'"`, /will not be kept/],
]) {
  test(`the page plays in ${kind}`, async ({ cabinet: _, page, serve }) => {
    const address = await serve("--port", "0");
    const body = `<iframe name="coinop" src="${address}" width="900" height="600" ${attributes}></iframe>`;
    await page.route(`${address}host`, (route) => route.fulfill({ contentType: "text/html", body }));
    await page.goto(`${address}host`);
    const cabinet = new Cabinet(page, page.frame("coinop"));
    await cabinet.run(0);
    await expect(cabinet.notices).toHaveText(notice);
    await cabinet.click("Play");
    await cabinet.waitForTurn();
    await cabinet.hold("ArrowRight", 5);
    expect(await cabinet.held()).toEqual(["right"]);
    await cabinet.click("Menu", "Copy link");
    await expect(cabinet.frame.getByRole("textbox", { name: "Link" })).toHaveValue(/#1\./);
    await cabinet.click("Reset", "Keep my game");
    await cabinet.expectPictureOf(await cabinet.machine());
  });
}

test("the server gives out the page and nothing else", async ({ serve }) => {
  const address = await serve("--port", "0");
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await (await fetch(address)).text()).toBe(readFileSync(pageFile, "utf8"));
  const statusOf = (options) =>
    new Promise((answer) => get(address, options, (response) => answer(response.resume().statusCode)));
  for (const path of [
    "/package.json",
    "/index.js",
    "/command/coinop.js",
    "/../package.json",
    "/%2e%2e/package.json",
    "/%",
  ]) {
    expect(await statusOf({ path }), path).toBe(404);
  }
  expect(await statusOf({ method: "PUT" })).toBe(405);
  expect(await statusOf({ headers: { host: "elsewhere.test" } })).toBe(403);
});

test("a port that is busy or is no port, and art that is not there, each get one line", async ({ serve }) => {
  const { port } = new URL(await serve("--port", "0"));
  for (const [args, message] of [
    [["--port", port], `port ${port} is in use`],
    [["--port", "70000"], "A port is a whole number"],
    [["--port", "0", "--roms", "no-such-art"], "cannot read no-such-art"],
  ]) {
    const { status, stdout, stderr } = coinop(["play", ...args], { env: {} });
    expect([status, stdout, stderr.trim().split("\n")]).toEqual([2, "", [expect.stringContaining(message)]]);
  }
});

test("without --port, a second server takes another of the usual ports", async ({ serve }) => {
  const first = new URL(await serve());
  const ports = [first, new URL(await serve())].map(({ port }) => Number(port));
  expect(new Set(ports.filter((port) => port >= 1978 && port < 1998)).size).toBe(2);
});
