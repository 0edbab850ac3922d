import type { BuildOptions } from "esbuild";

/** What every bundle shares. */
export const common: BuildOptions = {
  bundle: true,
  format: "esm",
  target: "es2022",
  loader: { ".rom": "binary" },
  logLevel: "warning",
};
