import type { Framebuffer } from "../../hardware/framebuffer.ts";
import { InputError } from "../../machine/input-error.ts";
import type { Recording } from "../../machine/recording.ts";
import type { Clip } from "../clip.ts";
import { pastFade } from "../fades.ts";
import type { Guide, Leeway } from "../games/guide.ts";
import { guides } from "../games/guides.ts";
import { Examiner, type Likeness } from "./examiner.ts";
import { type Ink, Stencil } from "./ink.ts";
import { Run, type Scene } from "./run.ts";
import { Sight } from "./sight.ts";

/** A picture with fewer lit pixels is black, give or take noise. */
const leastLit = 4;

/** A clip and a run, laid one over the other. */
export class LightTable {
  readonly guide: Guide;
  readonly stencil: Stencil;
  readonly run: Run;
  readonly times: readonly number[];
  /** The pictures from `first` up to `end` are what is left without black ones and fades at each end. */
  readonly first: number;
  readonly end: number;
  private readonly leeway: Leeway;
  readonly examiner: Examiner;
  private readonly current: Sight;
  private currentPicture = -1;

  constructor(
    readonly clip: Clip,
    recording: Recording,
    private readonly roms: Uint8Array | undefined,
  ) {
    const { reel } = clip;
    this.guide = guides[clip.game];
    this.times = reel.times;
    this.leeway = this.guide.leeway(clip.coarseness);
    this.stencil = new Stencil(reel.width, reel.height, clip.visible, this.guide.masked);
    this.run = this.runOf(recording);
    this.examiner = new Examiner(this.stencil, this.guide, this.leeway);
    this.current = new Sight(this.stencil, this.leeway);
    const shows = (_: number, picture: number): boolean => this.ink(picture).lit >= leastLit;
    const [first, last] = [reel.times.findIndex(shows), reel.times.findLastIndex(shows)];
    if (first < 0) throw new InputError("no game was found: the playfield is black in every picture");
    this.first = first > 0 ? Math.min(pastFade(clip.brightness, first, 1), last) : first;
    this.end = 1 + (last < reel.times.length - 1 ? Math.max(pastFade(clip.brightness, last, -1), this.first) : last);
  }

  runOf(recording: Recording): Run {
    return new Run(recording, this.roms, this.guide, this.stencil);
  }

  /** What is compared of a picture. It holds until the stencil is used again. */
  ink(picture: number): Ink {
    return this.stencil.trace(this.clip.reel.picture(picture));
  }

  /** It holds until another picture is looked at. */
  sight(picture: number): Sight {
    if (picture !== this.currentPicture) this.current.show(this.ink(picture));
    this.currentPicture = picture;
    return this.current;
  }

  /** Of a screen that is not one of the clip's. It holds as long as `sight` does. */
  sightOf(screen: Framebuffer): Sight {
    this.currentPicture = -1;
    return this.current.show(this.stencil.trace(screen));
  }

  lastingSight(picture: number): Sight {
    return new Sight(this.stencil, this.leeway).show(this.ink(picture));
  }

  examine(picture: number, scene: Scene): Likeness {
    return this.examiner.examine(this.sight(picture), scene);
  }
}
