import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const checkout = fileURLToPath(new URL("../..", import.meta.url));

const unshipped = [".git", "node_modules", "dist", "build", "test-results"];

/** The test runner's own npm settings would follow a child npm into another project. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(config_local_prefix|package|lifecycle)|VITEST)/.test(name)),
);

function npm(cwd, ...args) {
  const quiet = ["--prefer-offline", "--no-audit", "--no-fund"];
  return execFileSync("npm", [...args, ...quiet], { cwd, env, encoding: "utf8", stdio: "pipe" });
}

/** A repository of the working tree as it stands, with nothing built. */
export function cleanCopy(folder) {
  cpSync(checkout, folder, { recursive: true, filter: (path) => !unshipped.includes(relative(checkout, path)) });
  const settings = ["user.name=Test", "user.email=test@example.invalid", "commit.gpgsign=false"];
  const git = (...args) => execFileSync("git", [...settings.flatMap((one) => ["-c", one]), ...args], { cwd: folder });
  git("init", "--quiet");
  git("add", "--all");
  git("commit", "--quiet", "--message", "Copy");
  return folder;
}

/** The two things that `npm install` can be given. */
export const sources = {
  "a git URL": (copy) => `git+${pathToFileURL(copy)}`,
  "npm pack": (copy) => {
    npm(copy, "ci");
    return join(copy, npm(copy, "pack", "--silent").trim().split("\n").at(-1));
  },
};

/** Someone's own project, outside the checkout, with Coinop installed in it. */
export class Project {
  constructor(folder, source) {
    this.folder = folder;
    mkdirSync(folder);
    this.write("package.json", JSON.stringify({ private: true, type: "module" }));
    npm(folder, "install", source);
    this.command = this.path("node_modules/.bin/coinop");
  }

  path(name) {
    return join(this.folder, name);
  }

  write(name, contents) {
    writeFileSync(this.path(name), contents);
  }

  run(program, args, more = {}) {
    return spawnSync(program, args, { cwd: this.folder, env: { ...env, ...more }, encoding: "utf8" });
  }

  coinop(...args) {
    return this.run(this.command, args);
  }

  /** Runs one of the checkout's development tools here. */
  tool(name, args, more = {}) {
    return this.run(join(checkout, "node_modules/.bin", name), args, more);
  }
}
