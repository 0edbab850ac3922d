import { InputError } from "../../src/machine/input-error.ts";
import { byId, html, svg } from "../dom.ts";

const shownFor = 10_000;

function show(message: string, className: string): HTMLElement {
  const cross = svg("svg", { "aria-hidden": "true" }, svg("use", { href: "#i-close" }));
  const dismiss = html("button", { className: "tool", ariaLabel: "Dismiss", onclick: () => notice.remove() }, cross);
  const notice: HTMLElement = html("div", { className }, html("p", {}, message), dismiss);
  byId("notices").append(notice);
  return notice;
}

/** Says something for a few seconds. */
export function tell(message: string): void {
  const notice = show(message, "");
  setTimeout(() => notice.remove(), shownFor);
}

/** Says what went wrong, until that is dismissed or something else does. */
export function complain(message: string): void {
  dropComplaint();
  show(message, "fault");
}

export function dropComplaint(): void {
  byId("notices").querySelector(".fault")?.remove();
}

/** Does something for the player. Bad input becomes a message that begins with `failure`. */
export async function attempt(failure: string, work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    complain(`${failure}: ${error.message}.`);
  }
}
