import type { Action } from "./actions.ts";
import type { Buttons } from "./buttons.ts";

const activatingKeys = /^(Enter|NumpadEnter|Space)$/;
const adjustingKeys = /^(Arrow|Page|Home|End)/;

export function isShortcut(event: KeyboardEvent): boolean {
  return event.metaKey || event.ctrlKey || event.altKey;
}

/** A button or slider that has the focus keeps the keys that work it. */
function worksFocusedElement({ target, code }: KeyboardEvent): boolean {
  if (target instanceof HTMLButtonElement) return activatingKeys.test(code);
  return target instanceof HTMLInputElement && adjustingKeys.test(code);
}

/** `actionOf` gives the action of a key, or nothing if the key is not the game's just now. */
export function listenToKeyboard(buttons: Buttons, actionOf: (code: string) => Action | undefined): void {
  addEventListener("keydown", (event) => {
    // macOS sends no keyup for a key that is let go while Cmd is down.
    if (isShortcut(event)) return buttons.releaseAll();
    const action = actionOf(event.code);
    if (!action || event.defaultPrevented || worksFocusedElement(event)) return;
    event.preventDefault();
    if (!event.repeat) buttons.set("keyboard", event.code, action);
  });
  addEventListener("keyup", (event) => buttons.set("keyboard", event.code, undefined));
  addEventListener("blur", () => buttons.releaseAll());
}
