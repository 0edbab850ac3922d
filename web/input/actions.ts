import { Control, type ControlName } from "../../src/hardware/controls.ts";

/** Everything that a key or a pad's button can be bound to, with its name on the page. */
export const actionLabels = {
  left: "Left",
  right: "Right",
  thrust: "Thrust",
  fire: "Fire",
  hyperspace: "Hyperspace",
  play: "Play",
  coin: "Coin",
  start1: "1 player",
  start2: "2 players",
  rewind: "Rewind",
  pause: "Pause",
  mute: "Mute",
  fullScreen: "Full screen",
  nextGame: "Other game",
  inspector: "Inspector",
  stepBack: "Step back",
  stepForward: "Step forward",
  menu: "Menu",
} as const satisfies Record<ControlName, string> & Record<string, string>;

export type Action = keyof typeof actionLabels;

export const actions = Object.keys(actionLabels) as readonly Action[];

export function isControl(action: Action): action is ControlName {
  return action in Control;
}
