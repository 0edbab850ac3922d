import { rmSync } from "node:fs";
import { type BuildOptions, build } from "esbuild";
import { common } from "./common.ts";
import { buildPage } from "./page.ts";

// Commander and cli-progress do not survive being bundled as ES modules.
const forNode: BuildOptions = { ...common, platform: "node", packages: "external" };

rmSync("dist/command", { recursive: true, force: true });
await Promise.all([
  buildPage(),
  build({ ...common, platform: "neutral", packages: "external", entryPoints: ["src/index.ts"], outdir: "dist" }),
  // Split, so that a subcommand loads only what it needs.
  build({ ...forNode, splitting: true, entryPoints: ["tools/coinop.ts"], outdir: "dist/command" }),
  build({
    ...forNode,
    entryPoints: ["tools/bench/bench.ts", "tools/fidelity/fidelity.ts", "tools/soak.ts"],
    entryNames: "[name]",
    outdir: "build",
  }),
]);
