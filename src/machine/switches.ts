import type { SwitchValues } from "../parts/game.ts";
import { cabinets, type GameName } from "./games.ts";
import { InputError, quote } from "./input-error.ts";

/** Checks the given switches and fills in the factory's for the rest. A value may be given as text: "4" for 4. */
export function settleSwitches(game: GameName, given: Readonly<Record<string, unknown>> = {}): SwitchValues {
  const { switches } = cabinets[game];
  const names = Object.keys(switches);
  const stranger = Object.keys(given).find((name) => !names.includes(name));
  if (stranger !== undefined) {
    throw new InputError(`${game} has no switch ${quote(stranger)}; its switches are ${names.join(", ")}`);
  }
  const settled = names.map((name) => {
    const { values, factory } = switches[name];
    const wanted = given[name] === undefined ? factory : given[name];
    const value = values.find((value) => value === wanted || String(value) === wanted);
    if (value === undefined) {
      throw new InputError(`switch ${name} cannot be ${quote(wanted)}; it takes ${values.map(quote).join(", ")}`);
    }
    return [name, value];
  });
  return Object.freeze(Object.fromEntries(settled));
}
