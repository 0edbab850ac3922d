import type { Action } from "./actions.ts";
import type { Buttons } from "./buttons.ts";

function actionAt({ clientX, clientY }: PointerEvent): Action | undefined {
  return document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-hold]")?.dataset.hold as Action;
}

/** An element with `data-hold` holds that action while a finger is on it. A finger can slide from one to the next. */
export function listenToTouches(buttons: Buttons): void {
  const fingers = new Set<number>();
  const follow = (event: PointerEvent): void => {
    if (fingers.has(event.pointerId)) buttons.set("touch", String(event.pointerId), actionAt(event));
  };
  const lift = ({ pointerId }: PointerEvent): void => {
    fingers.delete(pointerId);
    buttons.set("touch", String(pointerId), undefined);
  };
  addEventListener("pointerdown", (event) => {
    if (event.button === 0 && actionAt(event)) fingers.add(event.pointerId);
    follow(event);
  });
  addEventListener("pointermove", follow);
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", lift);

  for (const element of document.querySelectorAll<HTMLElement>("[data-hold]")) {
    // A long press would bring up a menu or a magnifier, and Safari zooms on a double tap whatever the styles say.
    element.addEventListener("contextmenu", (event) => event.preventDefault());
    element.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    element.addEventListener("keydown", ({ code, repeat }) => {
      if (!repeat && (code === "Space" || code === "Enter"))
        buttons.set("keyboard", code, element.dataset.hold as Action);
    });
  }
}
