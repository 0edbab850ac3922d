import builtInRoms from "../../roms/asteroids.rom";
import type { Cabinet } from "../parts/game.ts";
import { boardClock } from "./frame-clock.ts";
import { Asteroids } from "./game.ts";
import { initialsEach, places } from "./high-score-table.ts";
import type { AsteroidsObservation } from "./observation.ts";

export type AsteroidsSwitches = {
  readonly rules: "house" | "arcade";
  readonly ships: 3 | 4;
  readonly coinage: "1 coin 1 play" | "1 coin 2 plays" | "2 coins 1 play" | "free play";
};

export const asteroids: Cabinet<AsteroidsSwitches, AsteroidsObservation> = {
  title: "Asteroids",
  clock: boardClock,
  // Five rows above the world, so that the scores are whole.
  tube: { kind: "vector", window: { x: 0, y: 123, width: 1024, height: 768 }, overlay: [] },
  controls: ["coin", "start1", "start2", "left", "right", "fire", "thrust", "hyperspace"],
  switches: {
    rules: { label: "Rules", values: ["house", "arcade"], factory: "house" },
    ships: { label: "Ships", values: [3, 4], factory: 3 },
    coinage: {
      label: "Price",
      values: ["1 coin 1 play", "1 coin 2 plays", "2 coins 1 play", "free play"],
      factory: "1 coin 1 play",
    },
  },
  scoreTable: { places, initials: initialsEach, topScore: 99_990 },
  builtInRoms,
  plugInto: (board, setup) => new Asteroids(board, setup),
};
