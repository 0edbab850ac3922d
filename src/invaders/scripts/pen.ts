import type { Cell } from "../../hardware/sprite-rom.ts";
import type { Steps } from "../../parts/script.ts";
import { note, pricedBy } from "../../parts/steps.ts";
import { type Canvas, glyphWidth } from "../canvas.ts";
import * as cost from "../costs/jobs.ts";
import type { Status } from "../status.ts";

const { step, loop, idle, sweep } = pricedBy(cost.pen);

/** Typing sets the timer to `from` and waits until it is `to`. */
const keystroke = { from: 7, to: 1 };

/** Draws from the foreground, a column at a time from left to right, so a frame can end on a half-drawn letter. */
export class Pen {
  x = 0;
  private y = 0;
  private column = 0;
  private letter = 0;
  private number = 0;

  constructor(
    private readonly canvas: Canvas,
    private readonly status: Status,
  ) {}

  /** Each job starts where the pen is, and leaves it just right of what it drew. */
  moveTo(x: number | (() => number), y: number): Steps {
    return note(() => {
      this.x = typeof x === "number" ? x : x();
      this.y = y;
    });
  }

  paint(cell: () => Cell, width: number, firstColumn = 0): Steps {
    return this.columns("paint", width, (count) => {
      const painted = cell();
      for (let i = 0; i < count; i++) this.canvas.putColumn(painted, firstColumn + this.column + i, this.x + i, this.y);
    });
  }

  blank(width: number, leaveLit = 0): Steps {
    return this.columns("blank", width, (count) => {
      for (let i = 0; i < count; i++) this.canvas.clearColumn(this.x + i, this.y, leaveLit);
    });
  }

  character(character: string, x: number, y: number): Steps {
    const cell = this.canvas.glyph(character);
    return [this.moveTo(x, y), this.glyph(() => cell)];
  }

  digit(value: () => number, x: number, y: number): Steps {
    return [this.moveTo(x, y), this.noteNumber(value), this.digitAt(1)];
  }

  twoDigits(value: () => number): Steps {
    return [this.noteNumber(value), this.pair(1)];
  }

  fourDigits(value: () => number): Steps {
    return [this.noteNumber(value), step("upperPair", this.pair(100)), step("lowerPair", this.pair(1))];
  }

  print(text: string, x: number, y: number): Steps {
    return this.letters(text, x, y, (glyph) => step("printed", glyph));
  }

  /** Prints at ten letters a second. */
  type(text: string, x: number, y: number): Steps {
    const { status } = this;
    return this.letters(text, x, y, (glyph) => [
      step("typed", glyph),
      note(() => (status.timer = keystroke.from)),
      idle("keystroke", () => status.timer !== keystroke.to, cost.pausesOf(cost.pausePoints.keystroke)),
    ]);
  }

  private letters(text: string, x: number, y: number, write: (glyph: Steps) => Steps): Steps {
    const cells = [...text].map((character) => this.canvas.glyph(character));
    return [
      this.moveTo(x, y),
      note(() => (this.letter = -1)),
      loop("moreLetters", () => ++this.letter < cells.length, write(this.glyph(() => cells[this.letter]))),
    ];
  }

  private noteNumber(value: () => number): Steps {
    return note(() => (this.number = value()));
  }

  private pair(place: number): Steps {
    return [step("tens", this.digitAt(10 * place)), step("units", this.digitAt(place))];
  }

  private digitAt(place: number): Steps {
    return this.glyph(() => this.canvas.digit(this.number, place));
  }

  private glyph(cell: () => Cell): Steps {
    return step("glyph", this.paint(cell, glyphWidth));
  }

  private columns(job: keyof typeof cost.penLaps, width: number, draw: (count: number) => void): Steps {
    const lap = cost.penLaps[job];
    return [
      note(() => (this.column = 0)),
      sweep(job, (cyclesLeft) => {
        if (this.column === width) return 0;
        const count = Math.min(width - this.column, Math.ceil(cyclesLeft / lap.column));
        draw(count);
        this.x += count;
        this.column += count;
        return (count - 1) * lap.column + (this.column === width ? lap.lastColumn : lap.column);
      }),
    ];
  }
}
