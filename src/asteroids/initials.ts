import { Control } from "../hardware/controls.ts";
import { blank, type HighScoreTable, initialsEach, letterA, letterRing, places } from "./high-score-table.ts";
import { Caption, drawPlayerName, Font, textPose } from "./lettering.ts";
import { rotation } from "./pilot.ts";
import type { Stage } from "./stage.ts";

/**
 * Time is up when the clock wraps to page 0, so these give 16 pages for the first letter and 12 for each later one.
 * They also choose what follows: the table after an entry, and the field after a game with none.
 */
const Page = Object.freeze({ entry: 240, nextLetter: 244, noEntry: 255, timeUp: 0 });

const nowhere = places;
const framesPerLetter = 8;

const instructions = [
  new Caption("YOUR SCORE IS ONE OF THE TEN BEST", 48, 680),
  new Caption("PLEASE ENTER YOUR INITIALS", 48, 648),
  new Caption("PUSH ROTATE TO SELECT LETTER", 48, 616),
  new Caption("PUSH HYPERSPACE WHEN LETTER IS CORRECT", 48, 584),
];
const layout = { x: 400, y: 228, scale: 4 };
const largeFont = new Font(layout.scale);
const underline = textPose("underline", layout.scale);

/** Puts a game's scores into the table, and takes the initials that go with them. */
export class Initials {
  /** For each player, the place in the table that still wants initials. */
  private readonly placeOf = [nowhere, nowhere];
  private cursor = 0;

  constructor(
    private readonly stage: Stage,
    private readonly table: HighScoreTable,
  ) {}

  get wanted(): boolean {
    return this.wantedFrom(0) || this.wantedFrom(1);
  }

  /** Who is entering: the second player goes first. With nobody, the first. */
  get player(): number {
    return this.wantedFrom(1) ? 1 : 0;
  }

  wantedFrom(player: number): boolean {
    return this.placeOf[player] < nowhere;
  }

  offerScores(): void {
    const { placeOf, table } = this;
    const { players, clock } = this.stage;
    placeOf[1] = table.offer(players.scores[1]);
    placeOf[0] = table.offer(players.scores[0]);
    if (placeOf[0] <= placeOf[1]) placeOf[1]++;
    clock.page = this.wanted ? Page.entry : Page.noEntry;
  }

  /** The letters stay as they stand. */
  abandon(): void {
    this.placeOf.fill(nowhere);
    this.cursor = 0;
  }

  run(): void {
    const { controls, history, clock } = this.stage;
    const { letters } = this.table;
    const first = this.placeOf[this.player] * initialsEach;
    this.draw(first);
    if (history.sampleAccept(controls.isHeld(Control.hyperspace))) {
      if (++this.cursor === initialsEach) {
        this.finish();
        return;
      }
      letters[first + this.cursor] = letterA;
      clock.page = Page.nextLetter;
    }
    if (clock.page === Page.timeUp) {
      this.abandon();
      this.finish();
    } else if (clock.every(framesPerLetter)) {
      const at = first + this.cursor;
      letters[at] = (letters[at] + rotation(controls) + letterRing.length) % letterRing.length;
    }
  }

  private finish(): void {
    this.placeOf[this.player] = nowhere;
    this.cursor = 0;
    this.stage.clock.page = Page.entry;
  }

  private draw(first: number): void {
    const { picture, players, clock } = this.stage;
    if (players.count === 2) drawPlayerName(picture, this.player, clock.blink(16));
    for (const line of instructions) line.draw(picture);
    for (let i = 0; i < initialsEach; i++) {
      const letter = this.table.letters[first + i];
      const x = layout.x + i * largeFont.advance;
      if (letter === blank) picture.add(underline, x, layout.y);
      else largeFont.letter(picture, letter, x, layout.y);
    }
  }
}
