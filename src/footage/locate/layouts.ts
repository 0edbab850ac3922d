import type { GameName } from "../../machine/games.ts";
import { asteroidsLayout } from "./asteroids.ts";
import { invadersLayout } from "./invaders.ts";
import type { Layout } from "./layout.ts";

export const layouts = { invaders: invadersLayout, asteroids: asteroidsLayout } as Readonly<Record<GameName, Layout>>;
