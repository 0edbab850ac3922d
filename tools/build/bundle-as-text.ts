import { resolve } from "node:path";
import { build, type Plugin } from "esbuild";
import { common } from "./common.ts";

const suffix = /\?text$/;
const namespace = "bundle-as-text";

/** `import script from "./worklet.ts?text"` gives that module as a script of its own, which a one-file page can carry. */
export const bundleAsText: Plugin = {
  name: namespace,
  setup(bundler): void {
    bundler.onResolve({ filter: suffix }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.replace(suffix, "")),
      namespace,
    }));
    bundler.onLoad({ filter: /./, namespace }, async ({ path }) => {
      const { outputFiles } = await build({ ...common, entryPoints: [path], minify: true, write: false });
      return { contents: outputFiles[0].text, loader: "text" };
    });
  },
};
