import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { expect, pictureOf, test } from "./support/cabinet.ts";

const levelAt = ({ data, width }, x, y) => data[4 * (Math.floor(y) * width + Math.floor(x)) + 1];
const levels = ({ data }) => new Set(new Uint32Array(data.buffer, data.byteOffset, data.length / 4)).size;
const light = ({ data }) =>
  data.reduce((sum, level, i) => (i % 4 === 1 ? sum + level : sum), 0) / (data.length / 4) / 255;

function enlarged({ width, height, data }, scale) {
  const large = Buffer.alloc(data.length * scale * scale);
  for (let at = 0, y = 0; y < height * scale; y++) {
    for (let x = 0; x < width * scale; x++, at += 4) {
      large.writeUInt32BE(data.readUInt32BE(4 * (Math.floor(y / scale) * width + Math.floor(x / scale))), at);
    }
  }
  return large;
}

for (const deviceScaleFactor of [1.25, 1.5]) {
  test.describe(`at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });

    test("every game pixel is the same size, and as large as fits, also after a change", async ({ cabinet, page }) => {
      await cabinet.open("invaders");
      await cabinet.run(500);
      const exact = pictureOf(await cabinet.machine());
      for (const height of [700, 433]) {
        await page.setViewportSize({ width: 1203, height });
        await page.evaluate(() => clock.refreshed());
        const scale = Math.floor((height * deviceScaleFactor) / exact.height);
        expect((await cabinet.screenshot()).data.equals(enlarged(exact, scale))).toBe(true);
      }
    });
  });
}

test("a zoom is followed, though the window keeps its size", async ({ cabinet, page, context }) => {
  await cabinet.open("invaders");
  const session = await context.newCDPSession(page);
  for (const [deviceScaleFactor, scale] of [
    [1.1, 3],
    [1.75, 5],
  ]) {
    await session.send("Emulation.setDeviceMetricsOverride", {
      ...page.viewportSize(),
      deviceScaleFactor,
      mobile: false,
    });
    await page.evaluate(() => clock.refreshed());
    expect((await cabinet.picture.boundingBox()).height * deviceScaleFactor).toBeCloseTo(256 * scale, 1);
  }
});

test("a missile is a bright round dot at every window size", async ({ cabinet, page }) => {
  await cabinet.begin("asteroids");
  await cabinet.hold("Space", 20);
  await cabinet.press("p");
  const [x, y] = (await cabinet.machine()).vectors.find(([x0, y0, x1, y1]) => x0 === x1 && y0 === y1);
  for (const [width, height] of [
    [320, 480],
    [1280, 800],
    [3840, 2160],
  ]) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => clock.refreshed());
    const picture = await cabinet.canvas();
    expect(picture.width, "drawn at the display's resolution").toBe(
      Math.round((await cabinet.picture.boundingBox()).width),
    );
    const [left, top, across] = (await page.locator("#outlines").getAttribute("viewBox")).split(" ").map(Number);
    const scale = picture.width / across;
    const near = (dx, dy) => levelAt(picture, (x + 0.5 - left) * scale + dx, (1023.5 - y - top) * scale + dy);
    expect(near(0, 0)).toBeGreaterThan(230);
    if (scale < 2) continue;
    // Lit all round at one distance, and dark in the corners of the square that holds it.
    const radius = 2.1 * scale;
    for (const [dx, dy] of [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ]) {
      expect(near(dx * radius, dy * radius)).toBeGreaterThan(200);
      expect(near((dx - dy) * radius, (dx + dy) * radius)).toBeLessThan(128);
    }
  }
});

test("glow and trails follow reduced motion, and can be turned off and on", async ({ cabinet, page }) => {
  const glow = page.getByRole("checkbox", { name: "Glow and trails" });
  await cabinet.open("asteroids");
  await cabinet.run(300);
  const moving = light(await cabinet.canvas());
  await cabinet.press("p");
  const glowing = light(await cabinet.canvas());
  expect(glowing, "a still picture has no trails").toBeLessThan(moving);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect.poll(async () => light(await cabinet.canvas())).toBeLessThan(glowing);
  const plain = light(await cabinet.canvas());
  await cabinet.click("Menu");
  await expect(glow).not.toBeChecked();
  for (const [checked, expected] of [
    [true, glowing],
    [false, plain],
  ]) {
    await glow.setChecked(checked);
    await cabinet.run(0);
    expect(light(await cabinet.canvas())).toBe(expected);
  }
});

test("Invaders has a tube look, which is remembered, and which a screenshot shows", async ({ cabinet }) => {
  await cabinet.open("invaders");
  await cabinet.choose("Look", "Tube");
  await cabinet.reload();
  await cabinet.run(500);
  const tube = await cabinet.canvas();
  expect(levels(tube)).toBeGreaterThan(100);
  expect(PNG.sync.read(readFileSync(await cabinet.download("Save screenshot"))).data.equals(tube.data)).toBe(true);
  await cabinet.choose("Look", "Exact pixels");
  expect(levels(await cabinet.canvas()), "black, white and green").toBe(3);
});

for (const game of ["invaders", "asteroids"]) {
  test(`${game} never flashes the screen, and nothing in it reads the canvas`, async ({ cabinet, page }) => {
    await page.setViewportSize({ width: 640, height: 300 });
    await page.addInitScript(() => {
      const { prototype } = CanvasRenderingContext2D;
      window.readBack = prototype.getImageData;
      prototype.getImageData =
        HTMLCanvasElement.prototype.toDataURL =
        HTMLCanvasElement.prototype.toBlob =
          () => {
            throw new Error("the canvas was read");
          };
    });
    await cabinet.open(game);
    await cabinet.press("Enter");
    await cabinet.keyboard.down("ArrowUp");
    // Long enough for a player who never steers to be hit.
    const brightest = await cabinet.picture.evaluate(async (canvas) => {
      let most = 0;
      for (let frame = 0; frame < 1500; frame++) {
        await clock.run(1, 60);
        const { data } = readBack.call(canvas.getContext("2d"), 0, 0, canvas.width, canvas.height);
        let sum = 0;
        for (let green = 1; green < data.length; green += 4) sum += data[green];
        most = Math.max(most, sum / (data.length / 4) / 255);
      }
      return most;
    });
    expect(brightest).toBeGreaterThan(0.002);
    expect(brightest).toBeLessThan(0.15);
    const { lives, reserve } = await cabinet.observe();
    expect(lives?.[0] ?? reserve + 1, "lives left").toBeLessThan(3);
  });
}

test("the game keeps its speed as the window moves between displays, and does not race after a stall", async ({
  cabinet,
}) => {
  await cabinet.open("invaders");
  for (const hertz of [144, 30, 75]) {
    const before = await cabinet.frames();
    await cabinet.run(5 * hertz, hertz);
    expect(Math.abs((await cabinet.frames()) - before - 5 * cabinet.hertz)).toBeLessThan(4);
  }
  const before = await cabinet.frames();
  await cabinet.run(1, 0.1);
  expect((await cabinet.frames()) - before).toBeLessThanOrEqual(5);
});

test("nothing is drawn over the picture in play, since with no GPU that would cost as much as the picture", async ({
  cabinet,
  page,
  context,
}) => {
  await cabinet.begin("asteroids");
  const session = await context.newCDPSession(page);
  let drawn = [];
  session.on("LayerTree.layerTreeDidChange", ({ layers = [] }) => {
    drawn = layers.filter(({ drawsContent }) => drawsContent);
  });
  await session.send("LayerTree.enable");
  const topmost = async () => {
    await cabinet.run(1);
    const backendNodeId = drawn.at(-1)?.backendNodeId;
    return backendNodeId && (await session.send("DOM.describeNode", { backendNodeId })).node.localName;
  };
  await expect.poll(topmost).toBe("canvas");
});

test("the picture is set up once, and before the page asks for pads", async ({ cabinet, page }) => {
  await page.addInitScript(() => {
    window.calls = [];
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (...args) {
      calls.push("picture");
      return getContext.apply(this, args);
    };
    navigator.getGamepads = () => {
      calls.push("pads");
      return [];
    };
  });
  await cabinet.open("asteroids");
  await page.evaluate(() => clock.refreshed());
  const [first, ...later] = await page.evaluate(() => calls);
  expect([first, ...new Set(later)]).toEqual(["picture", "pads"]);
});
