import { spawnSync } from "node:child_process";
import which from "which";

export function onPath(...names: string[]): string | undefined {
  return names.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
}

export function succeeds(program: string, ...args: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync(program, args, { stdio: "inherit", env }).status === 0;
}

/** Installs a package if we are root on a system with apt, and tells whether it did. */
export function installFromDebian(name: string): boolean {
  if (process.getuid?.() !== 0 || !onPath("apt-get")) return false;
  console.log(`Installing Debian's ${name} package with apt-get.`);
  return succeeds("apt-get", "update", "-qq") && succeeds("apt-get", "install", "-y", "-qq", name);
}
