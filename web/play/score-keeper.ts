import type { Machine } from "../../src/machine/machine.ts";
import type { HighScore } from "../../src/parts/game.ts";

/** Finds the high scores that a game won, provided that it was played from its start and never rewound. */
export class ScoreKeeper {
  /** The scores in the table as the game in progress found it, or null while nothing counts. */
  scoresBefore: number[] | null = null;

  constructor(
    private readonly machine: Machine,
    private readonly keep: (won: HighScore[]) => void,
  ) {}

  gameBegan(): void {
    this.gameEnded();
    this.scoresBefore = this.machine.highScores().map(({ score }) => score);
  }

  gameEnded(): void {
    const { scoresBefore } = this;
    if (!scoresBefore) return;
    this.scoresBefore = null;
    // A new entry goes below an old one with the same score.
    const won = this.machine.highScores().filter(({ score }) => {
      const old = scoresBefore.indexOf(score);
      if (old >= 0) scoresBefore.splice(old, 1);
      return old < 0;
    });
    if (won.length > 0) this.keep(won);
  }

  disqualify(): void {
    this.scoresBefore = null;
  }
}
