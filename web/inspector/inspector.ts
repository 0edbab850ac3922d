import type { Machine } from "../../src/machine/machine.ts";
import { byId, html, patch, svg } from "../dom.ts";
import type { FrameLoop } from "../play/frame-loop.ts";
import type { Session } from "../play/session.ts";
import { romSheet } from "./rom-sheet.ts";

const speeds = { "1×": 1, "½": 1 / 2, "¼": 1 / 4, "⅛": 1 / 8, "1/30": 1 / 30 };
const eventColours = ["#ffc24b", "#6fb1ff", "#7be0a0"];

/** Shows what goes on inside the machine. It does no work while it is closed. */
export class Inspector {
  private shown: { session: Session; frames: number } | undefined;
  private readonly fullSpeed: HTMLInputElement;

  constructor(private readonly loop: FrameLoop) {
    const choices = Object.entries(speeds).map(([label, speed]) => {
      const input = html("input", { type: "radio", name: "speed", checked: speed === 1 });
      input.onchange = (): void => {
        loop.speed = speed;
      };
      byId("speeds").append(html("label", {}, input, label));
      return input;
    });
    this.fullSpeed = choices[0];
  }

  update(session: Session, open: boolean): void {
    patch(byId("inspector"), { hidden: !open });
    if (open) this.show(session);
    else if (this.shown) this.close();
  }

  private show(session: Session): void {
    const { machine, roms = machine.cabinet.builtInRoms } = session;
    if (this.shown?.session !== session) byId("sheet").replaceChildren(...romSheet(roms));
    else if (this.shown.frames === machine.frames) return;
    this.shown = { session, frames: machine.frames };
    showOutlines(machine);
    showCycles(machine);
    const observed = Object.entries(machine.observe());
    showValues(
      byId("observed"),
      observed.map(([name, value]) => [name, spelt(value)]),
    );
  }

  private close(): void {
    this.shown = undefined;
    this.loop.speed = 1;
    this.fullSpeed.checked = true;
    byId("outlines").replaceChildren();
  }
}

function showOutlines(machine: Machine): void {
  const polygons = machine
    .outlines()
    .map(({ kind, points }) => svg("polygon", { class: kind, points: points.join(" ") }));
  byId("outlines").replaceChildren(...polygons);
}

function showCycles(machine: Machine): void {
  const { cyclesPerFrame } = machine.cabinet.clock;
  const spans = machine.cycles();
  const share = (cycles: number): string => `${(100 * cycles) / cyclesPerFrame}%`;
  const count = (cycles: number): string => cycles.toLocaleString("en");
  const bars = spans.map(({ start, cycles }, i) => {
    const bar = html("div");
    Object.assign(bar.style, { left: share(start), width: share(cycles), background: eventColours[i] });
    return bar;
  });
  const rest = spans.reduce((left, { cycles }) => left - cycles, cyclesPerFrame);
  const rows = [...spans, ...(rest > 0 ? [{ name: "foreground", cycles: rest }] : [])];
  patch(byId("cycles-title"), { textContent: `This frame's ${count(cyclesPerFrame)} cycles` });
  byId("cycle-bar").replaceChildren(...bars);
  showValues(
    byId("cycles"),
    rows.map(({ name, cycles }) => [name, count(cycles)]),
  );
  for (const [i, name] of byId("cycles").querySelectorAll("dt").entries())
    name.style.color = i < spans.length ? eventColours[i] : "";
}

/** A list of slots gets a line for each, so that nothing jumps about as they fill and empty. */
function spelt(value: unknown): string {
  const isSlots = Array.isArray(value) && value.some((item) => typeof item === "object");
  return isSlots ? value.map(spelt).join("\n") : JSON.stringify(value).replaceAll(",", ", ");
}

/** Keeps the list's elements where it can, so that a value that stands still can be selected. */
function showValues(list: HTMLElement, rows: (readonly [name: string, value: string])[]): void {
  if (list.childElementCount !== 2 * rows.length) list.replaceChildren(...rows.flatMap(() => [html("dt"), html("dd")]));
  for (const [i, textContent] of rows.flat().entries()) patch(list.children[i], { textContent });
}
