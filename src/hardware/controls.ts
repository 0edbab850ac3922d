/** The cabinet's buttons. Combine them with `|`. */
export const Control = Object.freeze({
  coin: 1,
  start1: 2,
  start2: 4,
  left: 8,
  right: 16,
  fire: 32,
  thrust: 64,
  hyperspace: 128,
} as const);

export type ControlName = keyof typeof Control;

export const controlNames = Object.keys(Control) as readonly ControlName[];

export function controlsNamed(names: readonly ControlName[]): number {
  return names.reduce((held, name) => held | Control[name], 0);
}

export const allControls = controlsNamed(controlNames);

export function namesOfControls(held: number): ControlName[] {
  return controlNames.filter((name) => held & Control[name]);
}

/** The input port: what is held from the first cycle of a frame to its last. */
export class Controls {
  held = 0;

  isHeld(control: number): boolean {
    return (this.held & control) !== 0;
  }
}
