import { cabinets, type GameName } from "../../src/machine/games.ts";
import { createMachine, type Machine } from "../../src/machine/machine.ts";
import { Painter } from "../../src/machine/painter.ts";
import { Replay } from "../../src/machine/replay.ts";
import { type Benchmark, cpuSeconds, type Suite } from "./measure.ts";
import { type Run, runsOf } from "./runs.ts";

const framesPerRun = 60_000;
const shortRun = 600;

interface Use {
  readonly name: string;
  readonly target?: number;
  readonly baseline?: number;
  /** What is done after each step. It returns something of what it read, so that the reading cannot be optimised away. */
  readonly read: (machine: Machine) => number;
}

/** The baselines are the fastest other programs at the same work; docs/speed.md names them. */
function usesOf(game: GameName): Use[] {
  const painter = new Painter(cabinets[game].tube);
  const stepping = { name: "step", read: (): number => 0 };
  const rgba = { name: "RGBA", read: (machine: Machine): number => painter.paint(machine.screen)[0] };
  const observing = { name: "observe", read: (machine: Machine): number => machine.observe().frame };
  if (cabinets[game].tube.kind === "raster") {
    return [
      { ...stepping, target: 300_000, baseline: 25_900 },
      { ...rgba, target: 100_000, baseline: 9040 },
      observing,
    ];
  }
  return [
    { ...stepping, target: 1_000_000, baseline: 11_490 },
    { name: "vectors", target: 350_000, baseline: 5250, read: (machine) => machine.vectors.length },
    { name: "pixels", target: 80_000, baseline: 2490, read: (machine) => machine.screen.get(0, 0) },
    rgba,
    observing,
  ];
}

export let sum = 0;

function framesPerSecond({ recording, roms }: Run, { read }: Use): number {
  const replay = new Replay(recording, roms);
  const powerOn = replay.machine.snapshot();
  const seconds = cpuSeconds(() => {
    replay.machine.restore(powerOn);
    while (!replay.finished) {
      replay.step();
      sum ^= read(replay.machine);
    }
  });
  return recording.frames / seconds;
}

function microseconds(times: number, work: () => void): number {
  return (
    (cpuSeconds(() => {
      for (let i = 0; i < times; i++) work();
    }) *
      1e6) /
    times
  );
}

function snapshotAndRestore({ recording, roms }: Run): number {
  const replay = new Replay(recording, roms);
  // Two far-apart states, so that each restore has everything to change.
  const early = replay.runTo(recording.frames >> 1).snapshot();
  const states = [early, replay.runTo().snapshot()];
  let turn = 0;
  return microseconds(2000, () => {
    states[turn ^ 1] = replay.machine.snapshot();
    replay.machine.restore(states[turn]);
    turn ^= 1;
  });
}

/** Heap growth over a stretch too short for a collection, once the code is warm. */
function bytesPerStep({ recording, roms }: Run): number {
  const replay = new Replay(recording, roms);
  const stretches: number[] = [];
  while (!replay.finished) {
    const before = process.memoryUsage().heapUsed;
    replay.runTo(replay.machine.frames + 10_000);
    stretches.push((process.memoryUsage().heapUsed - before) / 10_000);
  }
  return Math.min(...stretches.filter((bytes) => bytes >= 0));
}

export function librarySuite(game: GameName): Suite {
  return (reference) => {
    const runs = runsOf(game, reference, framesPerRun);
    const rates = usesOf(game).flatMap((use) =>
      runs.map(
        (run): Benchmark => ({
          ...use,
          name: `${game} ${use.name}, ${run.name}`,
          unit: "frames/s",
          measure: () => framesPerSecond(run, use),
        }),
      ),
    );
    const short = { ...runs[0].recording, frames: shortRun };
    return [
      ...rates,
      { name: `${game} snapshot and restore`, unit: "µs", target: 40, measure: () => snapshotAndRestore(runs[0]) },
      { name: `${game} heap use of a step`, unit: "bytes", measure: () => bytesPerStep(runs[0]) },
      { name: `${game} createMachine`, unit: "µs", measure: () => microseconds(50, () => createMachine(game)) },
      {
        name: `${game} new machine and ${shortRun} frames`,
        unit: "µs",
        measure: () => microseconds(20, () => new Replay(short, runs[0].roms).runTo()),
      },
    ];
  };
}
