import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { randomPlay } from "../../src/machine/random-play.ts";
import { checkout, cleanCopy, Project, sources } from "./project.ts";

const manual = readFileSync(join(checkout, "docs/command.md"), "utf8");
const example = (name) =>
  manual
    .split("```js\n")
    .find((block) => block.startsWith(`// ${name}\n`))
    .split("```")[0];

const typed = `
import { Control, createMachine } from "coinop";

const machine = createMachine("asteroids", { switches: { rules: "arcade" } });
for (let frame = 0; frame < 100; frame++) machine.step(Control.left | Control.fire);
const frame: number = machine.observe().frame;
console.log(frame, machine.vectors.length > 0, machine.screen.width);

export function mistakes(): void {
  // @ts-expect-error
  createMachine("pong");
  // @ts-expect-error
  createMachine("invaders", { switches: { rules: "arcade" } });
  // @ts-expect-error
  machine.observe().fleet;
}
`;

describe.each(Object.keys(sources))("installed from %s", (source) => {
  const root = mkdtempSync(join(tmpdir(), "coinop-"));
  let project = null;
  beforeAll(() => {
    project = new Project(join(root, "project"), sources[source](cleanCopy(join(root, "copy"))));
    rmSync(join(root, "copy"), { recursive: true });
    project.write("typed.ts", typed);
  }, 600_000);
  afterAll(() => rmSync(root, { recursive: true }), 60_000);

  it("brings no development tools", () => {
    const installed = readdirSync(project.path("node_modules"));
    expect(installed).toContain("pngjs");
    expect(installed.filter((name) => /esbuild|typescript|tsx|vite|playwright/.test(name))).toEqual([]);
  });

  it("serves the page", async () => {
    const server = spawn(project.command, ["play", "--port", "0"], { cwd: project.folder });
    onTestFinished(() => server.kill());
    const [address] = /http:\/\/127\.0\.0\.1:\d+/.exec(await once(server.stdout, "data"));
    expect(await (await fetch(address)).text()).toContain("<canvas");
  });

  it("exports art, builds it into the same ROMs, and runs them", () => {
    expect(project.coinop("roms", "check").status).toBe(0);
    expect(project.coinop("roms", "export", "invaders", "--out", "art").status).toBe(0);
    expect(project.coinop("roms", "build", "art", "--out", "mine.rom").status).toBe(0);
    expect(readFileSync(project.path("mine.rom"))).toEqual(readFileSync(join(checkout, "roms/invaders.rom")));
    expect(project.coinop("run", "invaders", "--roms", "mine.rom").stdout).toContain("600 frames");
  });

  it("compares a picture of its own with itself", () => {
    project.coinop("run", "invaders", "--frames", "750", "--png", "demo.png");
    const { status, stdout } = project.coinop("compare", "demo.png", "--json", "--report", "report.html");
    expect([status, JSON.parse(stdout)]).toMatchObject([0, { game: "invaders", firstFrame: 749, pixels: 1 }]);
  });

  it.each(["nodenext", "preserve"])("has types that check with module %s and nothing else installed", (module) => {
    const { status, stdout } = project.tool("tsc", ["--noEmit", "--strict", "--module", module, "typed.ts"]);
    expect([status, stdout]).toEqual([0, ""]);
  });

  it("bundles for a browser, and runs there without Node", () => {
    const { stdout } = project.tool("esbuild", ["typed.ts", "--bundle", "--platform=browser"]);
    const logged = [];
    runInNewContext(stdout, { atob, console: { log: (...values) => logged.push(...values) } });
    expect(logged).toEqual([99, true, 1024]);
  });

  it.each(["first.js", "bot.js"])("runs the manual's %s", (name) => {
    project.write(name, example(name));
    const [, printed] = /\/\/ Prints: (.*\n)/.exec(example(name));
    expect(project.run(process.execPath, [name])).toMatchObject({ stdout: printed, stderr: "" });
  });

  it("runs the manual's snapshot test, which passes until the game changes", () => {
    symlinkSync(join(checkout, "node_modules/vitest"), project.path("node_modules/vitest"));
    project.write("game.test.js", example("game.test.js"));
    const statusWith = (seed, ...args) => {
      project.write("game.json", JSON.stringify(randomPlay("invaders", 3000, seed)));
      return project.tool("vitest", ["run", ...args], { CI: "true" }).status;
    };
    expect([statusWith(1, "-u"), statusWith(1), statusWith(2)]).toEqual([0, 0, 1]);
  });
});
