import { expect, it } from "vitest";
import { coinop } from "../support/command.ts";

const helpOf = (path) => coinop([...path, "--help"]).stdout;

function subcommandsOf(path) {
  const listed = helpOf(path).split("Commands:")[1]?.split("\n\n")[0] ?? "";
  const names = [...listed.matchAll(/^ {2}(\w+)/gm)].map(([, name]) => name).filter((name) => name !== "help");
  return names.flatMap((name) => [[...path, name], ...subcommandsOf([...path, name])]);
}

it("each subcommand's help has an example of it", () => {
  const subcommands = subcommandsOf([]);
  expect(subcommands).toContainEqual(["roms", "build"]);
  for (const path of subcommands) expect(helpOf(path)).toMatch(new RegExp(`Examples?:\n +coinop ${path.join(" ")}`));
});

it("a misspelt subcommand gets one line that suggests the right one", () => {
  expect(coinop(["rnu"])).toMatchObject({ status: 2, stderr: "coinop: unknown command 'rnu' (Did you mean run?)\n" });
});
