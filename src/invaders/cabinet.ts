import builtInRoms from "../../roms/invaders.rom";
import type { Cabinet } from "../parts/game.ts";
import { screenSize } from "./canvas.ts";
import { Invaders } from "./invaders.ts";
import type { InvadersObservation } from "./observation.ts";
import type { InvadersSwitches } from "./switches.ts";

const red = [254, 30, 30] as const;
const green = [30, 254, 30] as const;

export const invaders: Cabinet<InvadersSwitches, InvadersObservation> = {
  title: "Invaders",
  clock: { cyclesPerSecond: 1_996_800, cyclesPerFrame: 33_536 },
  tube: {
    kind: "raster",
    window: { x: 0, y: 0, ...screenSize },
    overlay: [
      { x: 0, y: 32, width: 224, height: 30, colour: red },
      { x: 0, y: 184, width: 224, height: 56, colour: green },
      { x: 16, y: 240, width: 118, height: 16, colour: green },
    ],
  },
  controls: ["coin", "start1", "start2", "left", "right", "fire"],
  switches: {
    lives: { label: "Cannons", values: [3, 4, 5, 6], factory: 3 },
    bonusAt: { label: "Bonus cannon at", values: [1000, 1500], factory: 1500 },
    coinInfo: { label: "Show prices", values: [true, false], factory: true },
  },
  scoreTable: { places: 1, initials: 0, topScore: 9990 },
  builtInRoms,
  plugInto: (board, setup) => new Invaders(board, setup),
};
