import type { Cabinet } from "../../src/parts/game.ts";
import { byId, html } from "../dom.ts";
import { type Action, actionLabels } from "../input/actions.ts";
import type { Bindings } from "../input/bindings.ts";
import type { Device } from "../input/buttons.ts";
import { inputLabel } from "../input/input-labels.ts";

const inPlay = ["left", "right", "thrust", "fire", "hyperspace"] as const;

/** The page's buttons, and the actions whose keys their tooltips name. */
const tooltips: Readonly<Record<string, Action>> = {
  games: "nextGame",
  rewind: "rewind",
  pause: "pause",
  mute: "mute",
  "full-screen": "fullScreen",
  inspect: "inspector",
  "open-menu": "menu",
  "step-back": "stepBack",
  "step-forward": "stepForward",
};

/** Shows the controls that this game has, as they are on the device in hand. */
export function showControls({ controls }: Cabinet, bindings: Bindings, device: Device): void {
  const labels = (kind: keyof Bindings, action: Action, most: number): string[] =>
    (bindings[kind][action] ?? []).slice(0, most).map((input) => inputLabel(kind, input));
  const caps = (action: Action, most: number): HTMLElement[] =>
    device === "touch" ? [] : labels(device, action, most).map((label) => html("kbd", {}, label));
  const hint = (action: Action, most: number): HTMLElement =>
    html("div", {}, html("dt", {}, actionLabels[action]), html("dd", {}, ...caps(action, most)));

  const used = inPlay.filter((control) => controls.includes(control));
  const others = (["rewind", "pause", "nextGame", "menu"] as const).filter((action) => caps(action, 1).length > 0);
  byId("hints").replaceChildren(
    ...used.map((control) => hint(control, device === "keyboard" ? 2 : 1)),
    ...others.map((action) => hint(action, 1)),
  );
  byId("play-key").replaceChildren(...caps("play", 1));
  for (const control of inPlay) {
    (document.querySelector(`[data-hold=${control}]`) as HTMLElement).hidden = !used.includes(control);
  }
  for (const [id, action] of Object.entries(tooltips)) {
    byId(id).title = [actionLabels[action], ...labels("keyboard", action, 1).map((key) => `(${key})`)].join(" ");
  }
  document.body.dataset.device = device;
}
