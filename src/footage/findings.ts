import type { GameName } from "../machine/games.ts";
import type { Fault } from "./align/examiner.ts";
import type { Comparison } from "./compare.ts";
import type { Playfield, Rotation } from "./geometry.ts";
import type { Verdict } from "./judge/verdict.ts";
import type { FleetSample } from "./pace.ts";

/** Where the footage and the run part, whether or not that counts as a difference. */
export interface Parting {
  readonly frame: number;
  readonly picture: number;
  /** Seconds into the footage. */
  readonly time: number | null;
  /** The largest few. */
  readonly faults: readonly { kind: Fault["kind"]; thing: string | null; box: readonly number[] }[];
}

/** What `coinop compare --json` prints. docs/footage.md describes each field. Null is unknown. */
export interface Findings {
  readonly game: GameName;
  readonly playfield: Playfield;
  readonly rotation: Rotation;
  readonly verdict: Verdict;
  readonly pictures: number;
  readonly judged: number;
  readonly glitches: number;
  readonly firstFrame: number | null;
  readonly lastFrame: number | null;
  readonly speed: number | null;
  readonly layout: number | null;
  readonly pixels: number | null;
  readonly firstDifference: number | null;
  readonly parting: Parting | null;
  readonly otherArt: readonly string[];
  readonly driftsFrom: number | null;
  readonly invadersAlive: number | null;
  readonly fleet: readonly FleetSample[] | null;
}

const mostFaults = 8;

function rounded(value: number): number {
  return Math.round(value * 1000) / 1000;
}

/** Rounded down, so that 1 means every picture was perfect. */
function meanScore(scores: Float32Array): number | null {
  if (scores.length === 0) return null;
  return Math.floor((scores.reduce((sum, score) => sum + score, 0) / scores.length) * 10_000) / 10_000;
}

function partingOf({ table, alignment, judgement: { parting } }: Comparison): Parting | null {
  if (!parting) return null;
  const picture = table.first + parting.at;
  return {
    frame: alignment.frames[parting.at],
    picture,
    time: table.clip.timed ? rounded(table.times[picture]) : null,
    faults: parting.faults.slice(0, mostFaults).map(({ kind, thing, place: { x, y, width, height } }) => ({
      kind,
      thing: thing?.name ?? null,
      box: [x, y, width, height],
    })),
  };
}

export function findingsOf(comparison: Comparison): Findings {
  const { table, alignment, judgement, against } = comparison;
  const { game, playfield, rotation, reel, pace, timed } = table.clip;
  const { verdict, judged, marks, art } = judgement;
  const parting = partingOf(comparison);
  const placed = judged > 0;
  const followedSpeed = placed && verdict !== "unknown inputs" ? alignment.speed : undefined;
  const speed = timed ? (followedSpeed ?? pace?.speed ?? (placed ? alignment.speed : undefined)) : undefined;
  const lastFleet = pace?.samples.at(-1);
  return {
    game,
    playfield,
    rotation,
    verdict,
    pictures: reel.times.length,
    judged,
    glitches: marks.wrong.subarray(0, Math.min(judged, judgement.parting?.at ?? judged)).filter(Boolean).length,
    firstFrame: placed ? (against.firstFrame ?? (table.first > 0 ? 0 : alignment.frames[0])) : null,
    lastFrame: placed ? alignment.frames[judged - 1] : null,
    speed: speed === undefined ? null : rounded(speed),
    layout: meanScore(marks.layout.subarray(0, judged)),
    pixels: meanScore(marks.pixels.subarray(0, judged)),
    firstDifference: parting && verdict === "difference" ? parting.frame : null,
    parting,
    otherArt: art.other,
    driftsFrom: judgement.driftsFrom ?? null,
    invadersAlive: lastFleet?.whole ? lastFleet.alive : null,
    fleet: pace?.samples.map((sample) => ({ ...sample, time: rounded(sample.time) })) ?? null,
  };
}
