/** The standard layout's d-pad and A and B buttons, with the sticks and the d-pad axes of pads that have no layout. */
const padInputs = {
  back: /^(b12|b14|a[0167]-)$/,
  forward: /^(b13|b15|a[0167]\+)$/,
  sideways: /^(b14|b15|a[06][+-])$/,
  choose: "b0",
  close: "b1",
};

export function isDialogOpen(): boolean {
  return document.querySelector("dialog[open]") !== null;
}

/** A dialog is about the machine that was on when it opened, so none may outlast that. A question counts as refused. */
export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** A button with `data-answer` closes its dialog. A form would do the same, but not in a sandboxed frame. */
export function answerDialogs(): void {
  for (const button of document.querySelectorAll<HTMLElement>("[data-answer]")) {
    button.onclick = (): void => button.closest("dialog")?.close(button.dataset.answer);
  }
}

/** Lets a pad work the dialog on top. Left and right change a list or a slider, and elsewhere move as up and down do. */
export function steerDialog(input: string): void {
  // A dialog comes later in the page than any that it can open over.
  const dialog = [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")].pop();
  const fields = [...(dialog?.querySelectorAll<HTMLElement>(":is(button, select, input):enabled") ?? [])];
  const shown = fields.filter((field) => field.offsetParent !== null);
  const at = shown.indexOf(document.activeElement as HTMLElement);
  const step = padInputs.forward.test(input) ? 1 : padInputs.back.test(input) ? -1 : 0;
  if (padInputs.sideways.test(input) && adjust(shown[at], step)) return;
  if (step !== 0) shown.at((at + step) % shown.length)?.focus({ focusVisible: true });
  else if (input === padInputs.close) dialog?.close();
  // A script cannot work an open list, so choosing one takes its next value.
  else if (input === padInputs.choose && shown[at] instanceof HTMLSelectElement) adjust(shown[at], 1);
  else if (input === padInputs.choose) shown[at]?.click();
}

/** Moves a list or a slider on by a step, as the player's hand would. False for anything else. */
function adjust(field: HTMLElement | undefined, step: number): boolean {
  if (field instanceof HTMLSelectElement)
    field.selectedIndex = (field.selectedIndex + step + field.length) % field.length;
  else if (field instanceof HTMLInputElement && field.type === "range") field.stepUp(step);
  else return false;
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type));
  return true;
}
