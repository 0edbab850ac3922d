import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { expect, it } from "vitest";
import { gameNames } from "../src/index.ts";

/** Each folder may import from its own and from those on an earlier line. */
const layers = [
  ["src/hardware"],
  ["src/parts"],
  gameNames.map((game) => `src/${game}`),
  ["src/machine"],
  ["src/index.ts"],
  ["src/sound", "src/files"],
  ["src/art"],
  ["src/render", "src/footage"],
  ["web"],
  ["tools"],
];

/** What runs anywhere, and the same every time. */
const pure = [...layers.slice(0, 5).flat(), "src/sound"];

const folderOf = (path) => layers.flat().find((folder) => `${path.replaceAll(sep, "/")}/`.startsWith(`${folder}/`));
const rankOf = (folder) => layers.findIndex((layer) => layer.includes(folder));

const sources = ["src", "web", "tools"]
  .flatMap((root) => readdirSync(root, { recursive: true }).map((file) => join(root, file)))
  .filter((path) => /(?<!\.d)\.ts$/.test(path))
  .map((path) => {
    const code = readFileSync(path, "utf8").replace(/\/\*[\s\S]*?\*\/|(?<!:)\/\/.*/g, "");
    const imports = [...code.matchAll(/\b(?:from |import[ (])"([^"]+)"/g)].map(([, name]) => name);
    return { path, code, imports, folder: folderOf(path) };
  });

it("every source file is in a layer", () => {
  expect(sources.length).toBeGreaterThan(100);
  expect(sources.filter(({ folder }) => !folder).map(({ path }) => path)).toEqual([]);
});

it("imports run one way, and no game imports another", () => {
  const wrong = sources.flatMap(({ path, imports, folder }) =>
    imports
      .filter((name) => /^\..*\.ts$/.test(name))
      .map((name) => folderOf(join(dirname(path), name)))
      .filter((imported) => imported !== folder && !(rankOf(imported) >= 0 && rankOf(imported) < rankOf(folder)))
      .map((imported) => `${path} imports from ${imported}`),
  );
  expect(wrong).toEqual([]);
});

it("the machine and its sound are free of Node, the DOM, the clock and chance", () => {
  const outside = /"node:|\b(?:Math\.random|Date|performance\.|process\.|Buffer|document\.|globalThis|setTimeout)\b/;
  const wrong = sources.filter(({ folder, code }) => pure.includes(folder) && outside.test(code));
  expect(wrong.map(({ path }) => path)).toEqual([]);
});

it("the board and the parts name no game", () => {
  const named = new RegExp(gameNames.join("|"), "i");
  const wrong = sources.filter(({ folder, code }) => rankOf(folder) < 2 && named.test(code));
  expect(wrong.map(({ path }) => path)).toEqual([]);
});
