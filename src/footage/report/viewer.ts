import type { Rectangle } from "../../hardware/monitor.ts";
import type { Size } from "../geometry.ts";

/** One picture and our frame for it. */
export interface Slide {
  readonly picture: number;
  readonly frame: number;
  readonly time: number | null;
  readonly layout: number;
  readonly pixels: number;
  /** False if the verdict does not rest on it. */
  readonly judged: boolean;
  /** Each is a framebuffer's bands, deflated, in base 64. */
  readonly footage: string;
  readonly ours: string;
}

export interface Report {
  readonly title: string;
  readonly lines: readonly string[];
  readonly screen: Size;
  /** The part of the screen to show. */
  readonly window: Rectangle;
  readonly slides: readonly Slide[];
  /** A place in `slides`, and the boxes of what is wrong there. */
  readonly firstDifference: number | null;
  readonly faults: readonly Rectangle[];
}

/** Runs in the report's page. Its source is copied there, so it can use nothing from outside itself. */
export function view({ title, lines, screen, window, slides, firstDifference, faults }: Report): void {
  const part = <T extends Element = HTMLElement>(id: string): T => document.querySelector(`#${id}`) as T;
  const slider = part<HTMLInputElement>("slider");
  const plot = part<SVGSVGElement>("plot");
  const [first, last] = [slides[0].picture, slides[slides.length - 1].picture];
  /** In the plot, both axes run from 0 to 1. */
  const across = ({ picture }: Slide): number => (picture - first) / Math.max(last - first, 1);
  const percent = (score: number): string => `${Math.floor(score * 1000) / 10}%`;
  const moveTo = (id: string, x: number): void => part(id).setAttribute("transform", `translate(${x})`);

  async function unpack(packed: string): Promise<Uint8Array> {
    const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate-raw"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
  }

  /** Each layer is a CSS colour variable and the pixels to paint with it. */
  function paint(id: string, layers: Record<string, Uint8Array>): CanvasRenderingContext2D {
    const canvas = Object.assign(part<HTMLCanvasElement>(id), { width: window.width, height: window.height });
    const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    // A screen that is shrunk to fit would lose its thin lines.
    const dot = Math.max(1, Math.round(window.width / canvas.clientWidth));
    canvas.style.imageRendering = dot > 1 ? "auto" : "pixelated";
    pen.translate(-window.x, -window.y);
    for (const [colour, bands] of Object.entries(layers)) {
      pen.fillStyle = getComputedStyle(canvas).getPropertyValue(colour);
      bands.forEach((band, at) => {
        for (let pixel = 8 * at, bits = band; bits !== 0; pixel++, bits >>= 1) {
          if (bits & 1) pen.fillRect(Math.floor(pixel / screen.height), pixel % screen.height, dot, dot);
        }
      });
    }
    pen.lineWidth = dot;
    return pen;
  }

  async function show(index: number): Promise<void> {
    slider.valueAsNumber = index;
    const slide = slides[index];
    const [footage, ours] = await Promise.all([unpack(slide.footage), unpack(slide.ours)]);
    if (slider.valueAsNumber !== index) return;
    paint("footage", { "--lit": footage });
    paint("ours", { "--lit": ours });
    const both = footage.map((band, at) => band & ours[at]);
    const pen = paint("difference", { "--footage": footage, "--ours": ours, "--both": both });
    pen.strokeStyle = getComputedStyle(plot).getPropertyValue("--fault");
    for (const { x, y, width, height } of index === firstDifference ? faults : []) {
      pen.strokeRect(x - 1.5, y - 1.5, width + 3, height + 3);
    }
    moveTo("cursor", across(slide));
    const time = slide.time === null ? "" : ` at ${slide.time.toFixed(2)} s`;
    const scores = `layout ${percent(slide.layout)}, pixels ${percent(slide.pixels)}`;
    part("place").textContent =
      `Picture ${slide.picture}${time}, our frame ${slide.frame}: ${scores}${slide.judged ? "" : " (not judged)"}`;
  }

  document.title = `Coinop: ${title}`;
  part("title").textContent = title;
  part("summary").textContent = lines.join("\n");
  for (const score of ["layout", "pixels"] as const) {
    const points = slides.map((slide) => `${across(slide)},${1 - slide[score]}`);
    part(score).setAttribute("points", [...points, `1,${1 - slides[slides.length - 1][score]}`].join(" "));
  }
  const unjudged = slides.find(({ judged }) => !judged);
  moveTo("unjudged", unjudged ? across(unjudged) : 1);

  slider.max = `${slides.length - 1}`;
  slider.oninput = (): Promise<void> => show(slider.valueAsNumber);
  plot.onpointerdown = plot.onpointermove = ({ buttons, offsetX }): void => {
    if (buttons !== 0)
      show(
        Math.max(
          slides.findLastIndex((slide) => across(slide) <= offsetX / plot.clientWidth),
          0,
        ),
      );
  };
  if (firstDifference === null) {
    part("jump").remove();
    part("marker").remove();
  } else {
    part("jump").onclick = (): Promise<void> => show(firstDifference);
    moveTo("marker", across(slides[firstDifference]));
  }
  show(0);
}
