import { type Command, Option } from "commander";
import { readingFootage } from "./compare.ts";

const work = (): Promise<typeof import("../roms/roms.ts")> => import("../roms/roms.ts");

function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  coinop roms ${line}`).join("\n")}`;
}

/** Adds the options of a subcommand that writes an art folder. */
function writingArt(command: Command): Command {
  return command
    .requiredOption("--out <folder>", "the art folder to write")
    .option("--force", "replace art that is already there");
}

export function declareRoms(program: Command): Command {
  const roms = program
    .command("roms")
    .description("turn art into ROM images and back")
    .addHelpText("after", examples("export invaders --out my-art", "build my-art --out my-art.rom"));

  roms
    .command("build")
    .description("build a ROM image from an art folder")
    .argument("[art]", "an art folder (default: each game's folder in roms/)")
    .option("--out <file>", "the ROM image to write (default: the folder's name with .rom, beside it)")
    .addHelpText("after", examples("build my-art --out my-art.rom", "build"))
    .action(async (art, { out }) => (await work()).build(art, out));

  roms
    .command("check")
    .description("exit with status 1 if a ROM image is not what its art builds")
    .argument("[art]", "an art folder with its image beside it (default: each game's folder in roms/)")
    .addHelpText("after", examples("check", "check my-art"))
    .action(async (art) => (await work()).check(art));

  writingArt(roms.command("export"))
    .description("write a ROM set as art that you can edit")
    .argument("<set>", "a game's name for its built-in art, a ROM image, or an art folder")
    .addOption(new Option("--fill", "keep art that is already there, and add the files it lacks").conflicts("force"))
    .addHelpText("after", examples("export invaders --out my-art", "export my-art.rom --out half-done --fill"))
    .action(async (set, options) => (await work()).exportArt(set, options));

  writingArt(roms.command("import"))
    .description("take the Invaders art from a ROM dump that you own")
    .argument(
      "<dump>",
      "a zip or folder with invaders.h, invaders.g, invaders.f and invaders.e, or the four joined in one file",
    )
    .addHelpText("after", examples("import invaders.zip --out original-art", "import dumps/invaders --out art --force"))
    .action(async (dump, options) => (await work()).importArt(dump, options));

  readingFootage(writingArt(roms.command("lift")))
    .description("take the Invaders art from footage of attract mode or of a recording")
    .addHelpText(
      "after",
      examples("lift attract.mp4 --out art-1", "lift play.mp4 --recording game.json --roms art-1 --out art-2"),
    )
    .action(async (footage, options) => {
      process.exitCode = await (await import("../compare/lift.ts")).liftArt(footage, options);
    });

  return roms;
}
