import { loadRoms } from "../../../src/art/rom-set.ts";
import { loadRecording } from "../../../src/files/input.ts";
import type { GameName } from "../../../src/machine/games.ts";
import { scratchFile } from "../../bench/processes.ts";
import { Exit } from "../../exit.ts";
import { framesCaught, h264, in720p, shoot } from "./camera.ts";
import { type Change, fleetOff, fromFrame, missingInvader, rockMoved } from "./changes.ts";
import { compare, type Row, Shelf, startsAt } from "./table.ts";

type Case = readonly [game: GameName, run: string, first: number, rate: number, name: string, change?: Change];

const cases: readonly Case[] = [
  ["invaders", "10-full-game", 3000, 30, "nothing changed"],
  ["invaders", "10-full-game", 3000, 30, "a missing invader", missingInvader],
  ["invaders", "10-full-game", 3000, 30, "the fleet 2 pixels off", fleetOff],
  ["invaders", "11-ten-waves", 20_000, 12.5, "a missing invader", missingInvader],
  ["invaders", "08-invasion", 1500, 60, "the fleet 2 pixels off", fleetOff],
  ["asteroids", "10-long-game", 9000, 30, "nothing changed"],
  ["asteroids", "10-long-game", 9000, 30, "a rock moved by 8", rockMoved(8)],
  ["asteroids", "01-attract", 2000, 25, "a rock moved by 30", rockMoved(30)],
];

const seconds = 5;
const framesBeforeChange = 151;

/** Our own frames through H.264, with one thing wrong from half way on. */
export async function* changed(reference: string): AsyncGenerator<Row> {
  for (const [game, run, first, rate, name, change] of cases) {
    const shelf = new Shelf(reference, game);
    const frames = framesCaught(game, first, seconds, rate);
    const from = first + framesBeforeChange;
    const clip = await shoot(scratchFile("changed.mp4"), {
      recording: loadRecording(shelf.recording(run)),
      roms: loadRoms(shelf.art),
      frames,
      rate,
      filters: in720p[game],
      encoding: h264(23),
      screenOf: change && fromFrame(from, change),
    });
    const outcome = compare(clip, ...shelf.against(run));
    const [status, frame] = change ? [Exit.differs, frames.find((frame) => frame >= from)] : [Exit.done, null];
    const good = outcome.status === status && outcome.firstDifference === frame && startsAt(outcome, first);
    yield [`${game}/${run} at ${rate} a second: ${name}`, good, outcome.said];
  }
}
