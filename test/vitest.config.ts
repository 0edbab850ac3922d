import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const romImages = {
  name: "rom-images",
  enforce: "pre",
  load: (id) => (id.endsWith(".rom") ? `export default new Uint8Array([${readFileSync(id).join()}])` : undefined),
};

export default defineConfig({
  root: fileURLToPath(new URL("..", import.meta.url)),
  plugins: [romImages],
  test: { include: ["test/**/*.test.ts"], setupFiles: ["test/support/seed.ts"], testTimeout: 60_000 },
});
