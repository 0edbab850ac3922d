/** The standard layout's d-pad and A and B buttons, with the sticks and the d-pad axes of pads that have no layout. */
const padInputs = { back: /^(b12|b14|a[0167]-)$/, forward: /^(b13|b15|a[0167]\+)$/, choose: "b0", close: "b1" };

export function isDialogOpen(): boolean {
  return document.querySelector("dialog[open]") !== null;
}

/** A button with `data-answer` closes its dialog. A form would do the same, but not in a sandboxed frame. */
export function answerDialogs(): void {
  for (const button of document.querySelectorAll<HTMLElement>("[data-answer]")) {
    button.onclick = (): void => button.closest("dialog")?.close(button.dataset.answer);
  }
}

/** Lets a pad move among the buttons of the dialog on top, so that no question leaves its player stuck. */
export function steerDialog(input: string): void {
  // A dialog comes later in the page than any that it can open over.
  const dialog = [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")].pop();
  const buttons = [...(dialog?.querySelectorAll<HTMLElement>("button:enabled:not([hidden])") ?? [])];
  const at = buttons.indexOf(document.activeElement as HTMLElement);
  const step = padInputs.forward.test(input) ? 1 : padInputs.back.test(input) ? -1 : 0;
  if (step !== 0) buttons.at((at + step) % buttons.length)?.focus({ focusVisible: true });
  else if (input === padInputs.choose) buttons[at]?.click();
  else if (input === padInputs.close) dialog?.close();
}
