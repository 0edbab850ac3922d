import { loadRoms } from "../../../src/art/rom-set.ts";
import { loadRecording } from "../../../src/files/input.ts";
import { roleOf, roles, showsCell } from "../../../src/footage/games/invaders-cells.ts";
import { type Cell, decodeSpriteRom } from "../../../src/hardware/sprite-rom.ts";
import { type Sprites, spriteLayout } from "../../../src/invaders/sprites.ts";
import { Replay } from "../../../src/machine/replay.ts";
import { readRomImage } from "../../../src/machine/rom-image.ts";
import { scratchFile } from "../../bench/processes.ts";
import { Exit } from "../../exit.ts";
import { sources } from "./captures.ts";
import { coinop, compare, type Row, Shelf } from "./table.ts";

/** Each clip, and its last frame. */
const chain = [
  ["attract-native.mkv", 1319],
  ["play-native-overlay.mkv", 1299],
  ["play-720p.mp4", 3699],
] as const;

function spritesIn(folder: string): Sprites {
  return decodeSpriteRom(spriteLayout, readRomImage(loadRoms(folder)).contents);
}

/** The names of the cells that stand whole on the screen in some frame. It owes nothing to the code that lifts. */
function cellsShown(replay: Replay, first: number, last: number): string[] {
  const shown = new Set<string>();
  const placed = new Map<string, [Cell, number, number]>();
  replay.machine.watchDrawing((stroke, cell, column, x, y) => {
    if (cell && column === 0 && stroke !== "cut") placed.set(`${x} ${y}`, [cell, x, y]);
  });
  for (let frame = first; frame <= last; frame++) {
    const { screen } = replay.runTo(frame + 1);
    for (const [place, [cell, x, y]] of placed) {
      if (showsCell(screen, cell, x, y)) shown.add(roleOf(cell).art);
      else placed.delete(place);
    }
  }
  return [...shown];
}

export function* lifted(reference: string): Generator<Row> {
  const shelf = new Shelf(reference, "invaders");
  const truth = spritesIn(shelf.art);
  const shown = new Set<string>();
  let start: string[] = [];
  for (const [file, last] of chain) {
    const [run, first] = sources[`invaders/${file}`];
    const out = scratchFile(`art-from-${file}`);
    const { status, stdout, stderr } = coinop(
      "roms",
      "lift",
      shelf.footage(file),
      "--recording",
      shelf.recording(run),
      ...start,
      "--out",
      out,
    );
    if (status !== Exit.done) return yield [file, false, (stdout + stderr).trim()];
    start = ["--roms", out];
    const replay = new Replay(loadRecording(shelf.recording(run)), loadRoms(shelf.art));
    for (const art of cellsShown(replay, first, last)) shown.add(art);
    const sprites = spritesIn(out);
    const right = roles.filter(
      ({ name, index }) => `${sprites[name][index].columns}` === `${truth[name][index].columns}`,
    );
    const wrong = [...shown].filter((art) => !right.some((role) => role.art === art));
    const found = `${right.length} of ${roles.length} cells are the reference's; ${wrong.join() || "none"} of ${shown.size} shown is not`;
    yield [file, shown.size > 0 && wrong.length === 0, found];
  }
  const exact = compare(
    shelf.footage("play.gif"),
    "--recording",
    shelf.recording(sources["invaders/play.gif"][0]),
    ...start,
  );
  yield [
    "play.gif, which was not lifted from, with that art",
    exact.status === Exit.done && exact.pixels === 1,
    exact.said,
  ];
}
