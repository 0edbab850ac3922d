import type { DisplayList } from "../hardware/display-list.ts";
import type { HighScore } from "../parts/game.ts";
import { Brightness } from "./brightness.ts";
import { Caption, textFont, textPose } from "./lettering.ts";

export const places = 10;
export const initialsEach = 3;

/** A letter is stored as its place in this ring. */
export const letterRing = " ABCDEFGHIJKLMNOPQRSTUVWXYZ";
export const blank = letterRing.indexOf(" ");
export const letterA = letterRing.indexOf("A");

const heading = new Caption("HIGH SCORES", 400, 728);
const fullStop = textPose("full-stop", 1, Brightness.fullStop);
const layout = { top: 668, rowHeight: 32, rank: 380, fullStop: 428, score: 452, initials: 596 };

/** The ten best scores, best first. An empty place has a score of 0. */
export class HighScoreTable {
  readonly scores = new Int32Array(places);
  /** Three to a place. */
  readonly letters = new Uint8Array(places * initialsEach);

  constructor(entries: readonly HighScore[]) {
    entries.forEach(({ score, initials }, place) => {
      this.scores[place] = score;
      this.letters.set(
        [...initials].map((letter) => letterRing.indexOf(letter)),
        place * initialsEach,
      );
    });
  }

  get best(): number {
    return this.scores[0];
  }

  /** Puts a score above the first that it beats, and returns its place. That is `places` if it beats none. */
  offer(score: number): number {
    const { scores, letters } = this;
    let place = 0;
    while (place < places && score <= scores[place]) place++;
    if (place === places) return place;
    const first = place * initialsEach;
    scores.copyWithin(place + 1, place);
    letters.copyWithin(first + initialsEach, first).fill(blank, first, first + initialsEach);
    scores[place] = score;
    letters[first] = letterA;
    return place;
  }

  /** The arcade wipes the table's very last letter at the start of every game. */
  startGame(): void {
    this.letters[this.letters.length - 1] = blank;
  }

  /** Each entry as its score and its letters. */
  rows(): [score: number, first: number, second: number, third: number][] {
    const { scores, letters } = this;
    const rows: [number, number, number, number][] = [];
    for (let place = 0, at = 0; place < places && scores[place] > 0; place++) {
      rows.push([scores[place], letters[at++], letters[at++], letters[at++]]);
    }
    return rows;
  }

  entries(): HighScore[] {
    return this.rows().map(([score, ...letters]) => ({ score, initials: letters.map((i) => letterRing[i]).join("") }));
  }

  draw(picture: DisplayList): void {
    heading.draw(picture);
    for (let place = 0; place < places && this.scores[place] > 0; place++) {
      const y = layout.top - place * layout.rowHeight;
      textFont.number(picture, place + 1, layout.rank, y, 2);
      picture.add(fullStop, layout.fullStop, y);
      textFont.score(picture, this.scores[place], layout.score, y);
      for (let i = 0; i < initialsEach; i++) {
        const letter = this.letters[place * initialsEach + i];
        if (letter !== blank) textFont.letter(picture, letter, layout.initials + i * textFont.advance, y);
      }
    }
  }
}
