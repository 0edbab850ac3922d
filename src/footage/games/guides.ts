import type { GameName } from "../../machine/games.ts";
import { asteroids } from "./asteroids.ts";
import type { Guide } from "./guide.ts";
import { invaders } from "./invaders.ts";

export const guides: Readonly<Record<GameName, Guide>> = { invaders, asteroids };
