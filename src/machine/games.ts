import { asteroids } from "../asteroids/cabinet.ts";
import { invaders } from "../invaders/cabinet.ts";
import type { Cabinet } from "../parts/game.ts";
import { InputError, quote } from "./input-error.ts";

const table = {
  invaders,
  asteroids,
};

type Table = typeof table;

export type GameName = keyof Table;

export type Switches<G extends GameName = GameName> = Parameters<Table[G]["plugInto"]>[1]["switches"];

export type Observation<G extends GameName = GameName> = ReturnType<ReturnType<Table[G]["plugInto"]>["observe"]>;

export const cabinets: Readonly<Record<GameName, Cabinet>> = table;

export const gameNames = Object.keys(table) as readonly GameName[];

export function isGameName(name: unknown): name is GameName {
  return gameNames.includes(name as GameName);
}

export function gameNamed(name: unknown): GameName {
  if (isGameName(name)) return name;
  throw new InputError(`there is no game ${quote(name)}; the games are ${gameNames.join(", ")}`);
}

export function framesPerSecond(game: GameName): number {
  const { clock } = cabinets[gameNamed(game)];
  return clock.cyclesPerSecond / clock.cyclesPerFrame;
}
