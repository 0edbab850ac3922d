import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { bundleAsText } from "./bundle-as-text.ts";
import { common } from "./common.ts";

async function bundled(entryPoint: string): Promise<string> {
  const { outputFiles } = await build({
    ...common,
    entryPoints: [entryPoint],
    plugins: [bundleAsText],
    minify: true,
    write: false,
  });
  return outputFiles[0].text.trim();
}

/** The page is passed around alone, so it carries the licences of all that is in it. */
function licences(): string {
  const folders = { Coinop: ".", fflate: "node_modules/fflate", valibot: "node_modules/valibot" };
  const texts = Object.entries(folders).map(([name, folder]) => {
    const file = readdirSync(folder).find((file) => file.startsWith("LICENSE"));
    return `${name}: ${readFileSync(`${folder}/${file}`, "utf8")}`;
  });
  return `<!--\n${texts.join("\n")}-->\n`;
}

/** Writes the page as one file that needs no other. */
export async function buildPage(): Promise<void> {
  const [styles, script] = await Promise.all([bundled("web/styles/page.css"), bundled("web/main.ts")]);
  const page = readFileSync("web/index.html", "utf8")
    .replace(/\n\s+/g, "\n")
    .replace("<!-- styles -->", () => `<style>${styles}</style>`)
    .replace("<!-- script -->", () => `<script type="module">${script}</script>`);
  mkdirSync("dist", { recursive: true });
  writeFileSync("dist/coinop.html", page + licences());
}
