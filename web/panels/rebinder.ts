import { byId, html, onClick } from "../dom.ts";
import { type Action, actionLabels, actions } from "../input/actions.ts";
import { type Bindings, rebind } from "../input/bindings.ts";
import { inputLabel } from "../input/input-labels.ts";
import { isShortcut } from "../input/keyboard.ts";
import type { Preferences } from "../preferences.ts";

interface Place {
  readonly device: keyof Bindings;
  readonly index: number;
  readonly name: string;
}

const places: readonly Place[] = [
  { device: "keyboard", index: 0, name: "key" },
  { device: "keyboard", index: 1, name: "second key" },
  { device: "pad", index: 0, name: "pad" },
];

/** The page and the browser need these for themselves. */
const unbindable = /^(Tab|Escape|F\d+|CapsLock|)$/;

/** The dialog in which keys and pad inputs are bound. */
export class Rebinder {
  private readonly dialog = byId<HTMLDialogElement>("controls");
  private readonly cells = actions.map((action) =>
    places.map((place) => ({
      action,
      place,
      button: html("button", { onclick: () => this.waitFor({ action, place }) }),
    })),
  );
  private awaited: { action: Action; place: Place } | undefined;

  constructor(private readonly preferences: Preferences) {
    const rows = this.cells.map((cells) => {
      const heading = html("th", { scope: "row" }, actionLabels[cells[0].action]);
      return html("tr", {}, heading, ...cells.map(({ button }) => html("td", {}, button)));
    });
    byId("bindings").append(...rows);
    onClick("open-controls", () => {
      this.waitFor(undefined);
      this.dialog.showModal();
    });
    onClick("factory-bindings", () => {
      preferences.bind();
      this.waitFor(undefined);
    });
    this.dialog.addEventListener("keydown", (event) => this.keyPressed(event));
    this.dialog.addEventListener("close", () => this.waitFor(undefined));
  }

  /** Binds the input, if one from that device is being waited for, and answers whether it did. */
  offer(device: keyof Bindings, input: string): boolean {
    if (this.awaited?.place.device !== device) return false;
    const { bindings } = this.preferences;
    const { action, place } = this.awaited;
    this.preferences.bind({ ...bindings, [device]: rebind(bindings[device], action, place.index, input) });
    this.waitFor(undefined);
    return true;
  }

  private keyPressed(event: KeyboardEvent): void {
    if (!this.awaited || isShortcut(event)) return;
    if (event.code === "Escape") this.waitFor(undefined);
    else if (unbindable.test(event.code)) return;
    else if (!event.repeat) this.offer("keyboard", event.code);
    event.preventDefault();
  }

  private waitFor(awaited: Rebinder["awaited"]): void {
    this.awaited = awaited;
    const wanted = awaited?.place.device === "pad" ? "a button or push a stick" : "a key";
    byId("binding-prompt").textContent = awaited
      ? `Press ${wanted} for ${actionLabels[awaited.action]}. Esc cancels.`
      : "Choose one to change it.";
    for (const { action, place, button } of this.cells.flat()) {
      const input = this.preferences.bindings[place.device][action]?.[place.index];
      const label = input && inputLabel(place.device, input);
      const isAwaited = awaited?.action === action && awaited.place === place;
      button.textContent = isAwaited ? "Press…" : (label ?? "");
      button.className = isAwaited ? "lit" : "";
      button.ariaLabel = `${actionLabels[action]}, ${place.name}: ${label ?? "none"}`;
    }
  }
}
