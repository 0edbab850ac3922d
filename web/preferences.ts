import type { Tube } from "../src/hardware/monitor.ts";
import type { Look } from "./display/display.ts";
import type { Bindings } from "./input/bindings.ts";
import type { SavedData, Settings } from "./storage/saved-data.ts";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** The player's settings and bindings, kept at hand. Each is a new object whenever it changes. */
export class Preferences {
  settings: Settings;
  bindings: Bindings;
  looks: Readonly<Record<Tube["kind"], Look>>;

  constructor(private readonly saved: SavedData) {
    this.settings = saved.settings();
    this.bindings = saved.bindings();
    this.looks = looksOf(this.settings);
    reducedMotion.addEventListener("change", () => {
      this.looks = looksOf(this.settings);
    });
  }

  change(changes: Partial<Settings>): void {
    this.saved.changeSettings(changes);
    this.settings = { ...this.settings, ...changes };
    this.looks = looksOf(this.settings);
  }

  /** Without bindings, goes back to the factory's. */
  bind(bindings?: Bindings): void {
    this.saved.setBindings(bindings);
    this.bindings = this.saved.bindings();
  }
}

function looksOf({ rasterLook, vectorLook, glow = !reducedMotion.matches }: Settings): Preferences["looks"] {
  return { raster: { tube: rasterLook, glow }, vector: { tube: vectorLook, glow } };
}
