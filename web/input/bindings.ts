import { type Action, actions } from "./actions.ts";

/** For each action, the inputs that work it. */
export type Layout = Readonly<Partial<Record<Action, readonly string[]>>>;

export interface Bindings {
  /** Keys by position, as `KeyboardEvent.code` names them. */
  readonly keyboard: Layout;
  /** "b3" is button 3, and "a6-" is axis 6 pushed below its centre. */
  readonly pad: Layout;
}

export const factoryBindings: Bindings = {
  keyboard: {
    // A second set, far from the first, for keyboards that cannot report Left, Up and Space together.
    left: ["ArrowLeft", "KeyA"],
    right: ["ArrowRight", "KeyD"],
    thrust: ["ArrowUp", "KeyW"],
    fire: ["Space", "KeyK"],
    hyperspace: ["ArrowDown", "KeyS"],
    play: ["Enter", "NumpadEnter"],
    coin: ["Digit5"],
    start1: ["Digit1"],
    start2: ["Digit2"],
    rewind: ["KeyR", "Backspace"],
    pause: ["KeyP"],
    mute: ["KeyM"],
    fullScreen: ["KeyF"],
    nextGame: ["KeyG"],
    inspector: ["KeyI"],
    stepBack: ["Comma"],
    stepForward: ["Period"],
    menu: ["Escape"],
  },
  pad: {
    // Browsers that do not know a pad often report its d-pad as axes 6 and 7.
    left: ["b14", "a0-", "a6-"],
    right: ["b15", "a0+", "a6+"],
    thrust: ["b2", "b12", "a1-", "a7-"],
    fire: ["b0", "b7"],
    hyperspace: ["b1", "b3"],
    play: ["b9"],
    coin: ["b8"],
    rewind: ["b4"],
    nextGame: ["b5"],
    menu: ["b6"],
  },
};

export function actionOf(layout: Layout, input: string): Action | undefined {
  return actions.find((action) => layout[action]?.includes(input));
}

/** Puts an input in one of an action's places, and takes it from wherever it was. */
export function rebind(layout: Layout, action: Action, place: number, input: string): Layout {
  const others = actions.map((other) => [other, (layout[other] ?? []).filter((bound) => bound !== input)]);
  const inputs = [...(layout[action] ?? [])];
  inputs[Math.min(place, inputs.length)] = input;
  return { ...Object.fromEntries(others), [action]: [...new Set(inputs)] };
}
