import type { Leeway } from "../games/guide.ts";
import { type Ink, InkWell, ones, Sheet, type Stencil } from "./ink.ts";

/** One of the footage's pictures, made ready to have many of our frames held against it. */
export class Sight {
  ink: Ink = { at: new Uint16Array(), words: new Int32Array(), lit: 0 };
  readonly exact: Sheet;
  readonly near: Sheet;
  readonly far: Sheet;
  private readonly inks = new InkWell(1);

  constructor(
    stencil: Stencil,
    private readonly leeway: Leeway,
  ) {
    const sheet = (): Sheet => new Sheet(stencil.width, stencil.height);
    this.exact = sheet();
    this.near = leeway.near === 0 ? this.exact : sheet();
    this.far = sheet();
  }

  show(picture: Ink): this {
    this.exact.remove(this.ink);
    this.ink = this.inks.copy(picture);
    this.exact.put(this.ink);
    if (this.near !== this.exact) this.near.spread(this.ink, this.leeway.near);
    this.far.spread(this.ink, this.leeway.far);
    return this;
  }

  /** A quick score for finding likely frames: our pixels that are near the footage's, less those far from any. */
  glance({ at, words, lit }: Ink): number {
    const near = this.near.words;
    const far = this.far.words;
    let score = -lit;
    for (let i = 0; i < at.length; i++) score += ones(words[i] & near[at[i]]) + ones(words[i] & far[at[i]]);
    return score;
  }
}
