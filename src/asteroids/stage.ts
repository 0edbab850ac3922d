import type { Controls } from "../hardware/controls.ts";
import type { DisplayList } from "../hardware/display-list.ts";
import type { ButtonHistory } from "./button-history.ts";
import type { FrameClock } from "./frame-clock.ts";
import type { Players } from "./players.ts";
import type { Random } from "./random.ts";
import type { Rules } from "./rules.ts";
import type { Ship } from "./ship.ts";
import type { Voices } from "./voices.ts";

/** What there is only one of, whichever player's field is running. */
export interface Stage {
  readonly rules: Rules;
  readonly controls: Controls;
  readonly history: ButtonHistory;
  readonly clock: FrameClock;
  readonly random: Random;
  readonly picture: DisplayList;
  readonly voices: Voices;
  readonly players: Players;
  readonly ship: Ship;
}
