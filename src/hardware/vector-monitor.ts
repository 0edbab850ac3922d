import type { DisplayList } from "./display-list.ts";
import { Figure } from "./figure.ts";
import { Framebuffer } from "./framebuffer.ts";
import type { Monitor, Vector } from "./monitor.ts";
import type { Pose } from "./pose.ts";
import type { Shape } from "./vector-rom.ts";

/** The beam reaches 0 to 1023 on each axis. Screen row = 1023 - y. */
export const beamSpace = 1024;

const never = -1;

/** Turns the display list into lines or pixels, when someone asks for them. All that it keeps is cache. */
export class VectorMonitor implements Monitor {
  readonly #list: DisplayList;
  readonly #shapes: readonly Shape[];
  readonly #figures = new Map<Pose, Figure>();
  #vectors: Vector[] = [];
  #vectorsTurn = never;
  #screen: Framebuffer | undefined;
  #screenTurn = never;

  /** A pose names its shape by its place in `shapes`. */
  constructor(list: DisplayList, shapes: readonly Shape[]) {
    this.#list = list;
    this.#shapes = shapes;
  }

  /** Not clipped. Later frames leave the array and its lines as they are. */
  get vectors(): readonly Vector[] {
    const list = this.#list;
    if (this.#vectorsTurn !== list.turns) {
      const vectors: Vector[] = [];
      for (let i = 0; i < list.length; i++)
        this.figure(list.pose(i)).trace(list.x(i), list.y(i), vectors, vectors.length);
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
      for (let i = 0; i < list.length; i++) this.figure(list.pose(i)).stamp(list.x(i), list.y(i), screen);
      this.#screenTurn = list.turns;
    }
    return screen;
  }

  restored(): void {
    this.#vectorsTurn = never;
    this.#screenTurn = never;
  }

  private figure(pose: Pose): Figure {
    let figure = this.#figures.get(pose);
    if (!figure) {
      figure = new Figure(this.#shapes, pose);
      this.#figures.set(pose, figure);
    }
    return figure;
  }
}
