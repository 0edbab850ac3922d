import { Pad } from "./pad.ts";

/** Polls every pad that is plugged in, and reports each input as it goes down or up. */
export class Gamepads {
  private readonly pads = new Map<string, Pad>();
  private active = new Set<string>();

  constructor(private readonly changed: (input: string, down: boolean) => void) {}

  poll(): void {
    const before = this.active;
    this.active = new Set(connected().flatMap((state) => this.padFor(state).read(state)));
    for (const input of before) if (!this.active.has(input)) this.changed(input, false);
    for (const input of this.active) if (!before.has(input)) this.changed(input, true);
  }

  private padFor({ index, id }: Gamepad): Pad {
    const name = `${index} ${id}`;
    const pad = this.pads.get(name) ?? new Pad();
    this.pads.set(name, pad);
    return pad;
  }
}

function connected(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A frame without the gamepad permission throws, and an insecure page may have no such function.
    return [];
  }
}
