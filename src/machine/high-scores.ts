import type { HighScore } from "../parts/game.ts";
import { cabinets, type GameName } from "./games.ts";
import { InputError, quote } from "./input-error.ts";

const smallestPrize = 10;

/** Checks that the game could have made this table, and returns a copy, best first. */
export function settleHighScores(game: GameName, given: readonly HighScore[] = []): HighScore[] {
  const table = cabinets[game].scoreTable;
  if (given.length > table.places) throw new InputError(`${game} keeps at most ${table.places} high scores`);
  const settled = given.map(({ score, initials = "" }) => {
    if (!(score > 0 && score <= table.topScore && score % smallestPrize === 0)) {
      throw new InputError(
        `a high score is a multiple of ${smallestPrize} up to ${table.topScore}, not ${quote(score)}`,
      );
    }
    if (initials.length > table.initials || !/^[A-Z ]*$/.test(initials)) {
      const wanted = table.initials > 0 ? `${table.initials} initials from A to Z` : "no initials";
      throw new InputError(`${game} takes ${wanted}, but found ${quote(initials)}`);
    }
    return { score, initials: initials.padEnd(table.initials) };
  });
  return settled.sort((a, b) => b.score - a.score);
}
