const scoreLimit = 100_000;
const extraShipEvery = 10_000;

/** Scores and lives. Players are numbered from 0. */
export class Players {
  /** How many are in this game, or were in the last. */
  count = 0;
  inGame = false;
  /** Who is up, or had the last turn. */
  up = 0;
  readonly scores = [0, 0];
  /** These count the ship in play. */
  readonly lives = [0, 0];

  constructor(private readonly extraShip: () => void) {}

  get score(): number {
    return this.scores[this.up];
  }

  start(count: number, ships: number): void {
    this.count = count;
    this.inGame = true;
    this.up = 0;
    this.scores.fill(0);
    this.lives.fill(ships, 0, count);
  }

  award(points: number): void {
    if (!this.inGame) return;
    if ((this.score % extraShipEvery) + points >= extraShipEvery) {
      this.lives[this.up]++;
      this.extraShip();
    }
    this.scores[this.up] = (this.score + points) % scoreLimit;
  }

  loseShip(): void {
    this.lives[this.up]--;
  }
}
