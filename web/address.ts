import { type GameName, gameNamed } from "../src/machine/games.ts";
import { decodeLink, encodeLink } from "../src/machine/link.ts";
import type { Recording } from "../src/machine/recording.ts";

/** The game of `?game=NAME`. Throws an InputError if there is no such game. */
export function gameInAddress(): GameName | undefined {
  const name = new URLSearchParams(location.search).get("game");
  return name === null ? undefined : gameNamed(name.trim().toLowerCase());
}

/** Throws an InputError if the address has a link that cannot be read. */
export function recordingInAddress(): Recording | undefined {
  return location.hash ? decodeLink(location.hash) : undefined;
}

export function addressOf(recording: Recording): string {
  const address = new URL(location.href);
  address.search = "";
  address.hash = encodeLink(recording);
  return address.href;
}

/** Once the player has moved on from what the address asked for, a reload must not go back to it. */
export function updateAddress(game: GameName, keepLink: boolean): void {
  const address = new URL(location.href);
  if (address.searchParams.has("game")) address.searchParams.set("game", game);
  if (!keepLink) address.hash = "";
  try {
    if (address.href !== location.href) history.replaceState(null, "", address);
  } catch {
    // A sandboxed frame may not change its address.
  }
}
