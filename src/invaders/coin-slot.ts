import { Control, type Controls } from "../hardware/controls.ts";
import { type Canvas, glyphWidth } from "./canvas.ts";
import { cost } from "./costs/events.ts";

const mostCredits = 99;

export const creditsPlace = { x: 192, y: 240 } as const;

export class CoinSlot {
  credits = 0;
  /** A switch that is stuck at power-on gives no credit. */
  private wasHeld = true;

  constructor(
    private readonly controls: Controls,
    private readonly canvas: Canvas,
  ) {}

  check(): number {
    const { wasHeld, canvas } = this;
    this.wasHeld = this.controls.isHeld(Control.coin);
    if (!this.wasHeld) return cost.coin.open;
    if (wasHeld) return cost.coin.stillHeld;
    if (this.credits === mostCredits) return cost.coin.full;
    this.credits++;
    canvas.put(canvas.digit(this.credits, 10), creditsPlace.x, creditsPlace.y);
    canvas.put(canvas.digit(this.credits), creditsPlace.x + glyphWidth, creditsPlace.y);
    return cost.coin.counted;
  }
}
