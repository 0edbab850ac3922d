import { existsSync, readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { Replay } from "../../dist/index.js";
import { expect, test } from "./support/cabinet.ts";
import { expectGolden } from "./support/golden.ts";
import { record, scenes } from "./support/scenes.ts";

/** In these, one pixel of the game is one of the display. */
const viewports = { invaders: { width: 800, height: 400 }, asteroids: { width: 1500, height: 900 } };

async function watchFromPowerOn(cabinet, recording) {
  await cabinet.page.setViewportSize(viewports[recording.game]);
  await cabinet.open(recording.game);
  await cabinet.choose("Look", "Exact pixels");
  await cabinet.watch(recording);
  await cabinet.seek(0);
  await cabinet.press("p");
}

for (const game of Object.keys(scenes)) {
  for (const [name, scene] of Object.entries(scenes[game])) {
    test(`golden: ${game} ${name}`, async ({ cabinet }) => {
      const recording = record(game, scene);
      await watchFromPowerOn(cabinet, recording);
      await cabinet.run(recording.frames);
      await expect(cabinet.timeline).toHaveValue(String(recording.frames));
      expectGolden(`${game}-${name}`, await cabinet.screenshot());
    });
  }

  test(`${game} shows each frame in turn, as it is under Node`, async ({ cabinet }) => {
    const replay = new Replay(record(game, scenes[game].saucer));
    await watchFromPowerOn(cabinet, replay.recording);
    await cabinet.seek(replay.runTo(replay.recording.frames - 12).frames);
    await cabinet.press("p");
    while (!replay.finished) {
      replay.step();
      await cabinet.run(1);
      await cabinet.expectPictureOf(replay.machine);
    }
  });
}

test("one flipped pixel fails a golden, and leaves the expected, actual and diff images", () => {
  const name = "invaders-attract";
  const golden = () => PNG.sync.read(readFileSync(test.info().snapshotPath(`${name}.png`)));
  const { width, data } = golden();
  expectGolden(name, golden(), false);
  const firstLit = Math.floor(data.findIndex((level, i) => i % 4 < 3 && level > 0) / 4);
  // A corner, the edge of a letter and the pixel beside it.
  for (const pixel of [0, firstLit, firstLit - 1]) {
    const flipped = golden();
    flipped.data.writeUInt32BE((data.readUInt32BE(4 * pixel) ^ 0xffffff00) >>> 0, 4 * pixel);
    const place = `(${pixel % width}, ${Math.floor(pixel / width)})`;
    expect(() => expectGolden(name, flipped, false)).toThrow(`1 of its pixels changed, from ${place} to ${place}`);
  }
  for (const kind of ["expected", "actual", "diff"]) {
    expect(existsSync(test.info().outputPath(`${name}-${kind}.png`))).toBe(true);
  }
});
