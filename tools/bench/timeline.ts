import { framesPerSecond, type GameName, gameNames } from "../../src/machine/games.ts";
import { randomPlay } from "../../src/machine/random-play.ts";
import { Timeline } from "../../src/machine/timeline.ts";
import { chance } from "../../src/sound/waves.ts";
import { type Benchmark, cpuSeconds, type Suite } from "./measure.ts";
import { seed } from "./runs.ts";

const seeks = 500;
const rewindSteps = 5000;
const rewindStride = 2;

function rows(game: GameName): Benchmark[] {
  const hour = Math.round(3600 * framesPerSecond(game));
  const recording = randomPlay(game, hour, seed);

  function open(): Timeline {
    const timeline = new Timeline(recording);
    timeline.prepare(hour);
    return timeline;
  }

  /** By the clock, since a seek is too short for the CPU timer. */
  function slowestSeek(): number {
    const timeline = open();
    const times = Array.from({ length: seeks }, (_, i) => {
      const start = performance.now();
      timeline.seek(hour * Math.abs(chance(seed + i)));
      return performance.now() - start;
    });
    return Math.max(...times);
  }

  function rewindStep(): number {
    const timeline = open();
    const seconds = cpuSeconds(() => {
      for (let i = 0; i < rewindSteps; i++) timeline.seek(hour - i * rewindStride);
    });
    return (seconds * 1e6) / rewindSteps;
  }

  return [
    { name: `${game} timeline: opening an hour`, unit: "ms", measure: () => 1000 * cpuSeconds(open) },
    { name: `${game} timeline: slowest of ${seeks} seeks in it`, unit: "ms", target: 50, measure: slowestSeek },
    { name: `${game} timeline: a step of a rewind`, unit: "µs", measure: rewindStep },
  ];
}

export const timelineSuite: Suite = () => gameNames.flatMap(rows);
