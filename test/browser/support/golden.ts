import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { relative } from "node:path";
import { test } from "@playwright/test";
import { PNG } from "pngjs";

const colours = { gained: [0, 255, 255], lost: [255, 0, 255] };
const dimming = 4;

/** Playwright's own comparison passes over pixels that it takes for anti-aliasing, even with no tolerance. */
function compare(expected, actual) {
  const { width, height } = actual;
  if (expected.width !== width || expected.height !== height) {
    return { change: `it is ${width}x${height}, not ${expected.width}x${expected.height}`, diff: actual };
  }
  const diff = new PNG({ width, height });
  const box = { left: width, top: height, right: 0, bottom: 0 };
  let count = 0;
  for (let at = 0; at < diff.data.length; at += 4) {
    const [was, is] = [expected.data.readUInt32BE(at), actual.data.readUInt32BE(at)];
    for (let i = 0; i < 3; i++) diff.data[at + i] = actual.data[at + i] / dimming;
    diff.data[at + 3] = 255;
    if (was === is) continue;
    count++;
    diff.data.set(is > was ? colours.gained : colours.lost, at);
    const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)];
    Object.assign(box, { left: Math.min(box.left, x), right: Math.max(box.right, x) });
    Object.assign(box, { top: Math.min(box.top, y), bottom: y });
  }
  const where = `from (${box.left}, ${box.top}) to (${box.right}, ${box.bottom})`;
  return count === 0 ? undefined : { change: `${count} of its pixels changed, ${where}`, diff };
}

/** Throws unless the picture is the golden, pixel for pixel. With `accept`, it becomes the golden instead. */
export function expectGolden(name, actual, accept = test.info().config.updateSnapshots !== "none") {
  const file = test.info().snapshotPath(`${name}.png`);
  const expected = existsSync(file) ? PNG.sync.read(readFileSync(file)) : undefined;
  const difference = expected ? compare(expected, actual) : { change: "there was no such golden" };
  if (!difference) return;
  const images = Object.entries({ expected, actual, diff: difference.diff }).filter(([, image]) => image);
  const paths = images.map(([kind, image]) => {
    const path = test.info().outputPath(`${name}-${kind}.png`);
    writeFileSync(path, PNG.sync.write(image));
    return `  ${kind}: ${relative(".", path)}`;
  });
  const report = [`${name}: ${difference.change}`, ...paths].join("\n");
  if (!accept)
    throw new Error(`${report}\nIn the diff, cyan is gained and magenta lost. To accept it: npm run goldens`);
  writeFileSync(file, PNG.sync.write(actual, { colorType: 2, filterType: 0 }));
  console.log(`Accepted ${report}`);
}
