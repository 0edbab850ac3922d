import { type Canvas, stampWidth } from "./canvas.ts";
import { cost } from "./costs/events.ts";
import { lowestY } from "./lookup.ts";
import type { Shot } from "./shot.ts";
import type { SoundBoard } from "./sound-board.ts";
import { Sound } from "./sounds.ts";

const frames = 16;

/** An invader's death. The referee draws it a column at a time, and the top event ends it. */
export class Explosion {
  x = 0;
  y = 0;
  private framesLeft = 0;
  private column = 0;
  private lift = 0;

  constructor(
    private readonly canvas: Canvas,
    private readonly shot: Shot,
    private readonly sounds: SoundBoard,
  ) {}

  startTimer(): void {
    this.framesLeft = frames;
  }

  startDrawing(): void {
    this.column = 0;
    this.lift = 0;
  }

  /** Tells whether there are more columns to draw. */
  drawColumn(): boolean {
    const { canvas, column } = this;
    canvas.stampEmpty(this.x + column, this.y, 1);
    canvas.addColumn(canvas.sprites["invader-explosion"][0], column, this.x + column, this.y - this.lift);
    return ++this.column < stampWidth;
  }

  /** The board has one shifter. A bomb drawn at this y leaves it set, and shears the rest of a half-drawn explosion. */
  shear(y: number): void {
    this.lift = (lowestY - y) & 7;
  }

  burn(): number {
    this.framesLeft = (this.framesLeft - 1) & 255;
    if (this.framesLeft !== 0) return cost.explosion.showing;
    this.canvas.stampEmpty(this.x, this.y);
    this.shot.release("spent");
    this.sounds.turnOff(Sound.invaderHit);
    return cost.explosion.over;
  }
}
