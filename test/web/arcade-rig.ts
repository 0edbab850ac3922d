import { Control } from "../../src/index.ts";
import { Arcade } from "../../web/play/arcade.ts";
import { SavedData } from "../../web/storage/saved-data.ts";
import { Store } from "../../web/storage/store.ts";

/** Stands in for localStorage, over a plain object. */
export const shelfOver = (records) => ({
  getItem: (key) => records[key] ?? null,
  setItem: (key, text) => Object.assign(records, { [key]: text }),
  removeItem: (key) => delete records[key],
});

/** A browser tab without its page. Tabs that are given the same `records` share their storage. */
export function openTab(game, records = {}, shelf = shelfOver(records)) {
  const tab = { records, told: [], asked: [], answer: true };
  const tell = (message) => tab.told.push(message);
  const host = { tell, prepare: async () => true, confirm: async (deed) => tab.asked.push(deed) > 0 && tab.answer };
  tab.saved = new SavedData(new Store(() => shelf, tell));
  tab.arcade = new Arcade(game, tab.saved, host);
  return tab;
}

/** Plays until the test holds of the machine, holding `held` and, if `firing`, tapping fire. */
export function playUntil(arcade, test, held = 0, firing = false) {
  for (let frame = 0; !test(arcade.session.machine); frame++) {
    if (frame > 100_000) throw new Error(`it never came about that ${test}`);
    arcade.run(held | (firing && frame & 8 ? Control.fire : 0));
  }
}

export function run(arcade, frames, held = 0) {
  for (let frame = 0; frame < frames; frame++) arcade.run(held);
}

export const inTurn = (machine) => machine.observe().cannon ?? machine.observe().ship;

/** Plays on until there is at least this score, stops firing, and lets the game end. Gives the score. */
export function finishGame(arcade, least = 10) {
  playUntil(arcade, (machine) => !machine.playing || machine.observe().scores[0] >= least, Control.right, true);
  playUntil(arcade, (machine) => !machine.playing, Control.thrust);
  return arcade.session.machine.observe().scores[0];
}
