import type { Sighting } from "../align/examiner.ts";
import type { LightTable } from "../align/light-table.ts";

/** Each piece of art is judged in the first pictures that show it, so that a later change counts as a difference. */
const picturesPerArt = 9;
/** Art that was not seen is taken to be ours if this share of what was seen is. */
const mostlyShared = 0.75;
/** Some pieces suffer from compression this many times as much as the usual one. */
const unevenness = 3;

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[(values.length - 1) >> 1] ?? 0;
}

/** Tells which of the footage's art is the art in use. */
export class ArtCensus {
  /** For each piece of art, and each picture that showed it, the share of its pixels that were off. */
  private readonly errors = new Map<string, number[]>();

  constructor(private readonly table: LightTable) {}

  add(picture: number, sightings: readonly Sighting[]): void {
    const shares = new Map<string, number[]>();
    for (const { thing, lit, wrong } of sightings) {
      if (thing.worn || this.errors.get(thing.art)?.length === picturesPerArt) continue;
      if (wrong > 0 && this.table.run.spotter.swapped(thing, this.table.clip.reel.picture(picture))) continue;
      shares.set(thing.art, [...(shares.get(thing.art) ?? []), wrong / lit]);
    }
    for (const [art, all] of shares) this.errors.set(art, [...(this.errors.get(art) ?? []), median(all)]);
  }

  result(): Art {
    const { blur, crisp } = this.table.guide;
    const usual = new Map(Array.from(this.errors, ([art, shares]) => [art, median(shares)]));
    const overall = median([...usual.values()]);
    const noise = crisp ? (overall <= blur ? unevenness * overall : 0) : blur;
    const other = [...usual].filter(([, share]) => share > noise).map(([art]) => art);
    const presumed = other.length <= usual.size * (1 - mostlyShared);
    return { other: other.sort(), noise, shared: (art): boolean => (usual.has(art) ? !other.includes(art) : presumed) };
  }
}

export interface Art {
  /** The pieces that were seen, and are not ours. */
  readonly other: readonly string[];
  /** The share of a shared piece's pixels that the footage may get wrong as a rule. */
  readonly noise: number;
  shared(art: string): boolean;
}
