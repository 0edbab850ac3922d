import { build, type Plugin } from "esbuild";
import { common } from "./common.ts";

// The command has the ROM images built in, so the copy that makes them is built with empty ones.
const emptyRoms: Plugin = {
  name: "empty-roms",
  setup(bundler): void {
    bundler.onResolve({ filter: /\.rom$/ }, ({ path }) => ({ path, namespace: "empty" }));
    bundler.onLoad({ filter: /./, namespace: "empty" }, () => ({ contents: "", loader: "binary" }));
  },
};

await build({
  ...common,
  platform: "node",
  packages: "external",
  plugins: [emptyRoms],
  entryPoints: ["tools/coinop.ts"],
  outfile: "build/without-roms.js",
});
