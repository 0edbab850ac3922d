import { encodeBitmap } from "../art/write-png.ts";
import type { Machine } from "../machine/machine.ts";

/** The tube's window as a black-and-white PNG, without the overlay. */
export function encodeScreen({ screen, cabinet }: Machine): Uint8Array {
  const { window } = cabinet.tube;
  return encodeBitmap(window.width, window.height, (x, y) => screen.get(window.x + x, window.y + y));
}
