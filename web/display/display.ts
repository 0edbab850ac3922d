import type { Rectangle, Tube } from "../../src/hardware/monitor.ts";
import type { Machine } from "../../src/machine/machine.ts";
import { PixelView } from "./pixel-view.ts";
import { placement } from "./placement.ts";
import { RasterView } from "./raster-view.ts";
import { VectorView } from "./vector-view.ts";
import type { View } from "./view.ts";

export interface Look {
  /** The tube as it looked, or else its exact pixels. */
  readonly tube: boolean;
  readonly glow: boolean;
}

/** A multiple of this many CSS pixels is a whole number of device pixels at every usual zoom and pixel ratio. */
const evenLength = 120;

/** A vector game draws right up to the edge of its window, so the tube shows this much more around it, in beam units. */
const overscan = { x: 16, y: 12 };

/** Keeps the picture as large as its room allows, and up to date. */
export class Display {
  private screen: { view: View; tube: Tube; look: Look; ratio: number } | undefined;
  /** Where the room was when the picture was last fitted to it. */
  private fittedTo = "";
  private drawn: { machine: Machine; frames: number; moving: boolean } | undefined;

  /** `glass` lies over the canvas, and the SVG in it is kept in the screen's coordinates. */
  constructor(
    private readonly room: HTMLElement,
    private readonly canvas: HTMLCanvasElement,
    private readonly glass: HTMLElement,
  ) {
    // The room can move without changing size, but only when the page does.
    const observer = new ResizeObserver(() => {
      if (JSON.stringify(room.getBoundingClientRect()) !== this.fittedTo) this.refit();
    });
    for (const element of [room, document.body]) observer.observe(element);
    canvas.addEventListener("contextrestored", () => this.refit());
  }

  draw(machine: Machine, look: Look, moving: boolean): void {
    const { tube } = machine.cabinet;
    const { drawn } = this;
    if (this.screen?.tube !== tube || !isSame(this.screen.look, look) || this.screen.ratio !== devicePixelRatio) {
      this.screen = { view: this.makeView(tube, look), tube, look, ratio: devicePixelRatio };
    } else if (drawn?.machine === machine && drawn.frames === machine.frames && drawn.moving === moving) return;
    this.screen.view.draw(machine, moving);
    this.drawn = { machine, frames: machine.frames, moving };
  }

  private refit(): void {
    const { screen, drawn } = this;
    this.screen = undefined;
    if (screen && drawn) this.draw(drawn.machine, screen.look, drawn.moving);
  }

  private makeView(tube: Tube, look: Look): View {
    const { canvas } = this;
    // The page's layout follows the shape of the tube.
    document.body.dataset.tube = tube.window.width < tube.window.height ? "upright" : "level";
    document.body.style.setProperty("--aspect", String(tube.window.width / tube.window.height));
    const bounds = this.room.getBoundingClientRect();
    this.fittedTo = JSON.stringify(bounds);
    const room = scaled(bounds, devicePixelRatio);
    const isVectors = look.tube && tube.kind === "vector";
    const shown = isVectors ? grown(tube.window, overscan) : tube.window;
    const place = placement(shown, room, !isVectors);
    this.moveTo(place);
    this.glass.querySelector("svg")?.setAttribute("viewBox", [shown.x, shown.y, shown.width, shown.height].join(" "));
    const view = isVectors
      ? new VectorView(canvas, shown, place, look.glow)
      : look.tube
        ? new RasterView(canvas, tube, look.glow)
        : new PixelView(canvas, tube);
    canvas.style.imageRendering = place.width % canvas.width === 0 ? "pixelated" : "auto";
    return view;
  }

  /** Layout would round a size given in CSS pixels, and make a few game pixels wider. A transform is exact. */
  private moveTo(place: Rectangle): void {
    const { x, y, width, height } = scaled(place, 1 / devicePixelRatio);
    const box = Math.ceil(Math.max(width, height) / evenLength) * evenLength;
    this.canvas.style.width = this.canvas.style.height = `${box}px`;
    this.canvas.style.transform = `matrix(${width / box}, 0, 0, ${height / box}, ${x}, ${y})`;
    Object.assign(this.glass.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
  }
}

function isSame(one: Look, other: Look): boolean {
  return one.tube === other.tube && one.glow === other.glow;
}

function grown({ x, y, width, height }: Rectangle, by: typeof overscan): Rectangle {
  return { x: x - by.x, y: y - by.y, width: width + 2 * by.x, height: height + 2 * by.y };
}

function scaled({ x, y, width, height }: Rectangle, by: number): Rectangle {
  return { x: x * by, y: y * by, width: width * by, height: height * by };
}
