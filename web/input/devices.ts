import { byId } from "../dom.ts";
import { isDialogOpen } from "../panels/dialogs.ts";
import type { Preferences } from "../preferences.ts";
import { type Action, isControl } from "./actions.ts";
import { actionOf } from "./bindings.ts";
import { Buttons, type Device } from "./buttons.ts";
import { Gamepads } from "./gamepads.ts";
import { listenToKeyboard } from "./keyboard.ts";
import { listenToTouches } from "./touch.ts";

export interface Listener {
  pressed(action: Action, device: Device): void;
  /** Any input of a pad, bound or not, while a dialog is open. */
  padUsedInDialog(input: string): void;
}

/** Keyboard, pads and touch screen together. While a dialog is open they are not the game's. */
export class Devices {
  inHand: Device = matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard";
  readonly buttons: Buttons;
  readonly gamepads: Gamepads;

  constructor(preferences: Preferences, listener: Listener) {
    const room = byId("room");
    this.buttons = new Buttons((action, device) => {
      // A mouse can hold the same buttons as a finger.
      if (device !== "touch") this.inHand = device;
      if (isControl(action)) room.focus();
      listener.pressed(action, device);
    });
    this.gamepads = new Gamepads((input, down) => {
      if (down && isDialogOpen()) listener.padUsedInDialog(input);
      else this.buttons.set("pad", input, down ? actionOf(preferences.bindings.pad, input) : undefined);
    });
    listenToKeyboard(this.buttons, (code) =>
      isDialogOpen() ? undefined : actionOf(preferences.bindings.keyboard, code),
    );
    listenToTouches(this.buttons);
    // On the click, since a button must not move from under the finger that is pressing it.
    let touched = false;
    addEventListener("pointerdown", ({ pointerType }) => {
      touched = pointerType === "touch";
    });

    // Space and Enter would work a button that kept the focus. It keeps it only for someone who got there by Tab.
    addEventListener("click", ({ target, detail }) => {
      const byPointer = detail > 0;
      if (byPointer && touched) this.inHand = "touch";
      const element = target as Element;
      if (!element.closest("dialog, #scrubber") && (byPointer || element.closest("#games, #play"))) room.focus();
    });
    for (const dialog of document.querySelectorAll("dialog")) dialog.addEventListener("close", () => room.focus());
  }
}
