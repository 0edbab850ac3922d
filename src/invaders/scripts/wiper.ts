import type { Steps } from "../../parts/script.ts";
import { note, pricedBy } from "../../parts/steps.ts";
import { bandHeight, type Canvas, screenSize } from "../canvas.ts";
import * as cost from "../costs/jobs.ts";

const { sweep } = pricedBy(cost.wipe);

/** The y of the lowest and highest band of each area. The playfield leaves out the scores and the bottom line. */
const areas = { playfield: { lowest: 232, highest: 32 }, screen: { lowest: 248, highest: 0 } };

/** Darkens the screen from left to right, slowly enough to be seen. */
export class Wiper {
  private x = 0;
  private y = 0;

  constructor(private readonly canvas: Canvas) {}

  wipe(area: keyof typeof areas = "playfield"): Steps {
    const { lowest, highest } = areas[area];
    const lap = cost.wipeLaps[area];
    return [
      note(() => {
        this.x = 0;
        this.y = lowest;
      }),
      sweep(area, (cyclesLeft) => {
        let cycles = 0;
        while (cycles < cyclesLeft && this.x < screenSize.width) {
          this.canvas.clearColumn(this.x, this.y);
          cycles += lap.band;
          this.y -= bandHeight;
          if (this.y >= highest) continue;
          cycles += lap.column;
          this.x++;
          this.y = lowest;
        }
        return cycles;
      }),
    ];
  }
}
