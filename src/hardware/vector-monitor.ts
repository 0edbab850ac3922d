import type { DisplayList } from "./display-list.ts";
import { Figure } from "./figure.ts";
import { Framebuffer } from "./framebuffer.ts";
import type { Monitor, PlacedShape, Vector } from "./monitor.ts";
import { Placement } from "./placement.ts";
import { type Pose, unpack } from "./pose.ts";
import type { NamedShape } from "./vector-rom.ts";

/** The beam reaches 0 to 1023 on each axis. Screen row = 1023 - y. */
export const beamSpace = 1024;

const never = -1;

/** Turns the display list into lines or pixels, when someone asks for them. All that it keeps is cache. */
export class VectorMonitor implements Monitor {
  readonly #list: DisplayList;
  readonly #catalogue: readonly NamedShape[];
  readonly #figures = new Map<Pose, Figure>();
  readonly #placements: Placement[] = [];
  #vectors: Vector[] = [];
  #vectorsTurn = never;
  #screen: Framebuffer | undefined;
  #screenTurn = never;

  /** A pose names its shape by its place in the catalogue. */
  constructor(list: DisplayList, catalogue: readonly NamedShape[]) {
    this.#list = list;
    this.#catalogue = catalogue;
  }

  /** Not clipped. Later frames leave the array and its lines as they are. */
  get vectors(): readonly Vector[] {
    const list = this.#list;
    if (this.#vectorsTurn !== list.turns) {
      let count = 0;
      for (let i = 0; i < list.length; i++) count += this.placement(i).figure.lineCount;
      const vectors = new Array<Vector>(count);
      for (let i = 0, at = 0; i < list.length; i++) at = this.#placements[i].trace(list.x(i), list.y(i), vectors, at);
      this.#vectors = vectors;
      this.#vectorsTurn = list.turns;
    }
    return this.#vectors;
  }

  get screen(): Framebuffer {
    const list = this.#list;
    this.#screen ??= new Framebuffer(beamSpace, beamSpace);
    const screen = this.#screen;
    if (this.#screenTurn !== list.turns) {
      screen.clear();
      for (let i = 0; i < list.length; i++) this.placement(i).figure.stamp(list.x(i), list.y(i), screen);
      this.#screenTurn = list.turns;
    }
    return screen;
  }

  get shapes(): PlacedShape[] {
    const list = this.#list;
    return Array.from({ length: list.length }, (_, i) => {
      const { shape, scaleX, brightness } = unpack(list.pose(i));
      const [x, y] = [list.x(i), list.y(i)];
      const vectors = this.placement(i).figure.linesAt(x, y);
      return { name: this.#catalogue[shape].name, x, y, scale: Math.abs(scaleX), brightness, vectors };
    });
  }

  restored(): void {
    this.#vectorsTurn = never;
    this.#screenTurn = never;
  }

  private placement(entry: number): Placement {
    const placements = this.#placements;
    const pose = this.#list.pose(entry);
    if (placements[entry]?.figure.pose !== pose) placements[entry] = new Placement(this.figure(pose));
    return placements[entry];
  }

  private figure(pose: Pose): Figure {
    let figure = this.#figures.get(pose);
    if (!figure) {
      figure = new Figure(this.#catalogue, pose);
      this.#figures.set(pose, figure);
    }
    return figure;
  }
}
