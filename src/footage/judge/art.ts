import type { Alignment } from "../align/align.ts";
import type { Sighting } from "../align/examiner.ts";
import type { LightTable } from "../align/light-table.ts";
import { median, quantile } from "../median.ts";

/** Which of the footage's art is the art in use. */
export interface Art {
  /** The pieces that were seen, and are not ours. */
  readonly other: readonly string[];
  /** How many of a shared piece's pixels the footage gets wrong when it is at its worst, as a rule. */
  readonly noise: number;
  /** Whether it gets any wrong. */
  readonly lossy: boolean;
  shared(art: string): boolean;
}

/** Each piece of art is judged in the first pictures that have it, so that a later change counts as a difference. */
const picturesPerPiece = 12;
/** Art that was not seen is taken to be ours if this share of what was seen is. */
const mostlyShared = 0.75;

/** The sightings beyond this share may be of real faults. */
const allButTheWorst = 0.95;

const shareOff = ({ wrong, lit }: Sighting): number => wrong / lit;

/** The sightings that tell of each piece. In a clip that fits no frame, the text at least is in the right places. */
function sightingsByPiece(table: LightTable, { frames, fits, lostAt = table.end }: Alignment): Map<string, Sighting[]> {
  const { run, first, clip } = table;
  const pieces = new Map<string, Sighting[]>();
  const looks = new Map<string, number>();
  for (let at = 0; at < Math.max(lostAt - first, 1); at++) {
    if (at > 0 && !fits[at]) continue;
    const scene = run.scene(frames[at]);
    const wanted = new Set<string>();
    for (const { art, worn } of scene.things) if (!worn && (looks.get(art) ?? 0) < picturesPerPiece) wanted.add(art);
    if (wanted.size === 0) continue;
    for (const art of wanted) looks.set(art, (looks.get(art) ?? 0) + 1);
    for (const sighting of table.examine(first + at, scene).sightings) {
      const { thing, wrong } = sighting;
      if (thing.worn || !wanted.has(thing.art)) continue;
      if (wrong > 0 && run.spotter.swapped(thing, clip.reel.picture(first + at))) continue;
      pieces
        .set(thing.art, pieces.get(thing.art) ?? [])
        .get(thing.art)
        ?.push(sighting);
    }
  }
  return pieces;
}

export function surveyArt(table: LightTable, alignment: Alignment): Art {
  const { blur, crisp, slight } = table.guide;
  const pieces = sightingsByPiece(table, alignment);
  // In a clip, one bad look at a piece may be the fault of that picture.
  for (const [art, [only, another]] of pieces) {
    if (!another && only.wrong > 0 && alignment.fits[1]) pieces.delete(art);
  }
  const all = [...pieces.values()];
  const usuallyOff = (sightings: Sighting[]): number => median(sightings.map(shareOff));
  const overall = median(all.map(usuallyOff));
  const exact = ({ wrong }: Sighting): boolean => wrong === 0;
  const lossy = overall <= blur && (overall > 0 || all.some((some) => some.some(exact) && !some.every(exact)));
  // One good look at a piece shows that it is ours, as compression spoils it differently each time.
  const ours = (sightings: Sighting[]): boolean =>
    crisp
      ? sightings.some((one) => exact(one) || (lossy && (one.wrong <= slight / 2 || shareOff(one) <= blur)))
      : usuallyOff(sightings) <= blur;
  const other = [...pieces].flatMap(([art, sightings]) => (ours(sightings) ? [] : [art])).sort();
  const presumed = other.length <= pieces.size * (1 - mostlyShared);
  // Where lines have no set width, a piece of another set can pass for ours in one picture and not in the next.
  const shared = (art: string): boolean =>
    crisp ? (pieces.has(art) ? !other.includes(art) : presumed) : other.length === 0;
  const errors = [...pieces].flatMap(([art, sightings]) => (shared(art) ? sightings.map(({ wrong }) => wrong) : []));
  return { other, noise: Math.min(quantile(errors, allButTheWorst), slight), lossy, shared };
}
