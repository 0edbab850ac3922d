import { Control } from "../../src/hardware/controls.ts";
import { type Action, isControl } from "./actions.ts";

export type Device = "keyboard" | "pad" | "touch";

/** What is held down, by any number of keys, pad buttons and fingers at once. */
export class Buttons {
  private readonly sources = new Map<string, Action>();

  constructor(private readonly pressed: (action: Action, device: Device) => void) {}

  /** `source` names one key, button or finger of the device. Without an action, it has let go. */
  set(device: Device, source: string, action: Action | undefined): void {
    const key = `${device} ${source}`;
    if (this.sources.get(key) === action) return;
    this.sources.delete(key);
    if (!action) return;
    const fresh = !this.isHeld(action);
    this.sources.set(key, action);
    if (fresh) this.pressed(action, device);
  }

  isHeld(action: Action): boolean {
    return [...this.sources.values()].includes(action);
  }

  /** The cabinet's controls that are held. */
  get controls(): number {
    let held = 0;
    for (const action of this.sources.values()) if (isControl(action)) held |= Control[action];
    return held;
  }

  releaseAll(): void {
    this.sources.clear();
  }
}
