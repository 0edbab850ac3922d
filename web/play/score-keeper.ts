import type { Machine } from "../../src/machine/machine.ts";
import type { Timeline } from "../../src/machine/timeline.ts";
import type { HighScore } from "../../src/parts/game.ts";

/** Finds the high scores that a game won, provided that it was played from its start and not rewound before it won them. */
export class ScoreKeeper {
  /** The scores in the table as the game in progress found it, or null while nothing counts. */
  scoresBefore: number[] | null = null;

  constructor(
    private readonly machine: Machine,
    private readonly keep: (won: HighScore[]) => void,
  ) {}

  gameBegan(): void {
    this.gameEnded();
    this.scoresBefore = this.table();
  }

  gameEnded(): void {
    const won = this.won();
    this.scoresBefore = null;
    if (won.length > 0) this.keep(won);
  }

  /**
   * Play is about to go on from an earlier frame. What the game had won by the end of its tape is kept, and nothing
   * more counts, unless all that is being done again is the initials.
   */
  rewound(timeline: Timeline): void {
    if (!this.scoresBefore) return;
    const { frames, cabinet } = this.machine;
    const earlierTable = this.table().join();
    timeline.seek(timeline.length);
    const inInitials = cabinet.scoreTable.initials > 0 && this.won().length > 0 && this.table().join() === earlierTable;
    if (!inInitials) this.gameEnded();
    timeline.seek(frames);
  }

  private table(): number[] {
    return this.machine.highScores().map(({ score }) => score);
  }

  private won(): HighScore[] {
    if (!this.scoresBefore) return [];
    const unmatched = [...this.scoresBefore];
    // A new entry goes below an old one with the same score.
    return this.machine.highScores().filter(({ score }) => {
      const old = unmatched.indexOf(score);
      if (old >= 0) unmatched.splice(old, 1);
      return old < 0;
    });
  }
}
