import type { Bindings } from "./bindings.ts";

const keyNames: Readonly<Record<string, string>> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Escape: "Esc",
  Comma: ",",
  Period: ".",
};

/** The buttons of the standard layout, in its order. */
const padButtons = "A B X Y LB RB LT RT Back Start L3 R3 ↑ ↓ ← →".split(" ");

/** The letter on each key of the player's keyboard, where the browser tells. */
let letters: ReadonlyMap<string, string> = new Map();

export async function learnKeyboardLayout(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<typeof letters> } };
  // A frame from another site is refused.
  letters = (await keyboard?.getLayoutMap().catch(() => undefined)) ?? letters;
}

function keyLabel(code: string): string {
  // The top row goes by its digits even where they need Shift.
  const letter = code.startsWith("Digit") ? undefined : letters.get(code)?.toUpperCase();
  const name = code.replace(/^(Key|Digit)/, "").replace(/^Numpad/, "Num");
  return letter ?? keyNames[code] ?? name.replace(/(?<=[a-z])(?=[A-Z\d])/g, " ");
}

function padLabel(input: string): string {
  const number = Number.parseInt(input.slice(1), 10);
  if (input.startsWith("b")) return padButtons[number] ?? `Button ${number}`;
  return `Axis ${number} ${input.endsWith("-") ? "−" : "+"}`;
}

export function inputLabel(device: keyof Bindings, input: string): string {
  return device === "pad" ? padLabel(input) : keyLabel(input);
}
