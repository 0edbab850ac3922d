import type { Rectangle, Vector } from "../../src/hardware/monitor.ts";
import type { Machine } from "../../src/machine/machine.ts";
import { contextOf, type View } from "./view.ts";

const fullBrightness = 15;
/** The beam is all but invisible up to this brightness. */
const blackLevel = 2;
/** In beam units, and the least in CSS pixels. */
const beamWidth = { units: 1.6, pixels: 0.9 };
/** The beam dwells on a dot, which blooms to this many times its width at full brightness. */
const bloom = 3;
/** A canvas draws nothing for a line of no length, so a dot is drawn as one this long. */
const dotLength = 0.01;

const beamColour = "#f2f8ff";
const glowColour = "#7fb4ff";
/** Wide, faint strokes under the beam stand in for a blur, which is too slow without a GPU. */
const halos = [
  { spread: 7, opacity: 0.09 },
  { spread: 2.6, opacity: 0.26 },
];
/** What is left of the pictures before this one, latest first. */
const afterglow = [0.3, 0.14, 0.06];

/** The lines, or the dots, of one brightness. */
interface Stroke {
  readonly path: Path2D;
  readonly width: number;
  readonly opacity: number;
}

/** A vector tube, drawn from the display list at the canvas's own resolution. */
export class VectorView implements View {
  private readonly context: CanvasRenderingContext2D;
  private readonly beamWidth: number;
  private earlier: Stroke[][] = [];

  constructor(
    canvas: HTMLCanvasElement,
    private readonly window: Rectangle,
    size: Rectangle,
    private readonly glow: boolean,
  ) {
    const scale = size.width / window.width;
    this.beamWidth = Math.max(beamWidth.units, (beamWidth.pixels * devicePixelRatio) / scale);
    this.context = contextOf(canvas, size.width, size.height);
    this.context.scale(scale, size.height / window.height);
    this.context.lineCap = this.context.lineJoin = "round";
  }

  draw(machine: Machine, moving: boolean): void {
    const { context, window } = this;
    const strokes = this.trace(machine.vectors, machine.screen.height);
    if (!moving) this.earlier = [];
    context.globalAlpha = 1;
    context.fillRect(0, 0, window.width, window.height);
    if (this.glow) {
      context.strokeStyle = glowColour;
      for (const [age, old] of this.earlier.entries()) this.stroke(old, 0, afterglow[age]);
      for (const { spread, opacity } of halos) this.stroke(strokes, spread, opacity);
      this.earlier = [strokes, ...this.earlier].slice(0, afterglow.length);
    }
    context.strokeStyle = beamColour;
    this.stroke(strokes, 0, 1);
  }

  private stroke(strokes: readonly Stroke[], spread: number, strength: number): void {
    const { context } = this;
    for (const { path, width, opacity } of strokes) {
      context.lineWidth = width + spread;
      context.globalAlpha = opacity * strength;
      context.stroke(path);
    }
  }

  /** Gathers the vectors into a few paths, which a canvas strokes much faster than it does many lines. */
  private trace(vectors: readonly Vector[], screenHeight: number): Stroke[] {
    // The beam's y runs up, and it aims at the middle of a pixel.
    const left = this.window.x - 0.5;
    const top = screenHeight - 0.5 - this.window.y;
    const strokes = new Map<number, Stroke>();
    let last: Vector | undefined;
    for (const vector of vectors) {
      const [x0, y0, x1, y1, brightness] = vector;
      if (brightness <= blackLevel) continue;
      const isDot = x0 === x1 && y0 === y1;
      const kind = isDot ? -brightness : brightness;
      const stroke = strokes.get(kind) ?? this.newStroke(brightness / fullBrightness, isDot);
      strokes.set(kind, stroke);
      const joined = !isDot && last?.[2] === x0 && last[3] === y0 && last[4] === brightness;
      if (!joined) stroke.path.moveTo(x0 - left, top - y0);
      stroke.path.lineTo(x1 - left + (isDot ? dotLength : 0), top - y1);
      last = isDot ? undefined : vector;
    }
    return [...strokes.values()];
  }

  private newStroke(level: number, isDot: boolean): Stroke {
    const width = this.beamWidth * (isDot ? 1 + (bloom - 1) * level : 1);
    // A tube's light does not rise in step with its drive.
    return { path: new Path2D(), width, opacity: Math.sqrt(level) };
  }
}
