import { join } from "node:path";
import { buildRomImage } from "../../src/art/art-folder.ts";
import { writeOutput } from "../../src/files/output.ts";
import { decodeSpriteRom } from "../../src/hardware/sprite-rom.ts";
import { spriteLayout } from "../../src/invaders/sprites.ts";
import { cabinets, gameNames } from "../../src/machine/games.ts";
import { readRomImage } from "../../src/machine/rom-image.ts";
import { artStyles, folderSavedAs } from "../fidelity/art-styles.ts";
import { type Benchmark, cpuSeconds, type Suite } from "./measure.ts";
import { commandSeconds, scratchFile } from "./processes.ts";

const scales = [4, 32];
const commandRuns = 9;

function enlargedArt(scale: number): string {
  const folder = scratchFile(`art-${scale}x`);
  const sprites = decodeSpriteRom(spriteLayout, readRomImage(cabinets.invaders.builtInRoms).contents);
  const files = folderSavedAs(sprites, { ...artStyles["black on white"], scale });
  for (const [name, bytes] of Object.entries(files)) writeOutput(join(folder, name), bytes);
  return folder;
}

function commandRow(name: string, args: () => string[]): Benchmark {
  return {
    name: `roms ${name}, command`,
    unit: "ms",
    measure: () => 1000 * commandSeconds(["roms", ...args()], commandRuns),
  };
}

function buildRows(name: string, folder: () => string): Benchmark[] {
  const inProcess = (art: string): number => 1000 * cpuSeconds(() => buildRomImage(art));
  return [
    { name: `roms build ${name}, in process`, unit: "ms", measure: () => inProcess(folder()) },
    commandRow(`build ${name}`, () => ["build", folder(), "--out", scratchFile("built.rom")]),
  ];
}

/** In process by CPU time, and as the command by the clock, start-up included. */
export const romsSuite: Suite = () => [
  ...gameNames.flatMap((game) => buildRows(game, () => join("roms", game))),
  ...scales.flatMap((scale) => buildRows(`invaders at ${scale}x`, () => enlargedArt(scale))),
  commandRow("check", () => ["check"]),
  commandRow("export invaders", () => ["export", "invaders", "--force", "--out", scratchFile("exported")]),
];
