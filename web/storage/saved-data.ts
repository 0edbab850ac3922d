import * as v from "valibot";
import { cabinets, type GameName } from "../../src/machine/games.ts";
import { settleHighScores } from "../../src/machine/high-scores.ts";
import { checkShape } from "../../src/machine/json.ts";
import { decodeLink, encodeLink } from "../../src/machine/link.ts";
import { createMachine } from "../../src/machine/machine.ts";
import type { Recording } from "../../src/machine/recording.ts";
import { settleSwitches } from "../../src/machine/switches.ts";
import type { HighScore, SwitchValues } from "../../src/parts/game.ts";
import { type Bindings, factoryBindings } from "../input/bindings.ts";
import type { Slot, Store } from "./store.ts";

const settingsShape = v.object({
  /** The game that was last on. */
  game: v.optional(v.string()),
  volume: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), 0.7),
  muted: v.optional(v.boolean(), false),
  /** For each kind of tube: its own look, or else exact pixels. */
  rasterLook: v.optional(v.boolean(), false),
  vectorLook: v.optional(v.boolean(), true),
  /** Left out, it follows the system's wish for reduced motion. */
  glow: v.optional(v.boolean()),
});
const layoutShape = v.record(v.string(), v.array(v.pipe(v.string(), v.regex(/^[\w+-]{1,32}$/))));
const bindingsShape = v.object({ keyboard: layoutShape, pad: layoutShape });
const switchesShape = v.record(v.string(), v.unknown());
const scoresShape = v.array(v.object({ score: v.number(), initials: v.string() }));
const romsShape = v.array(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(255)));
const gameShape = v.object({
  link: v.string(),
  frame: v.pipe(v.number(), v.integer(), v.minValue(0)),
  scoresBefore: v.nullable(v.array(v.number())),
});

export type Settings = v.InferOutput<typeof settingsShape>;

/** A game in progress. */
export interface SavedGame {
  readonly recording: Recording;
  /** How many of the recording's frames had been run. */
  readonly frame: number;
  /** As the ScoreKeeper had it. */
  readonly scoresBefore: number[] | null;
}

const slots = {
  settings: { key: "coinop:settings", check: (data): Settings => checkShape(settingsShape, data) } as Slot<Settings>,
  bindings: { key: "coinop:bindings", check: (data): Bindings => checkShape(bindingsShape, data) } as Slot<Bindings>,
  switches: (game: GameName): Slot<SwitchValues> => ({
    key: `coinop:${game}:switches`,
    check: (data): SwitchValues => settleSwitches(game, checkShape(switchesShape, data)),
  }),
  scores: (game: GameName): Slot<HighScore[]> => ({
    key: `coinop:${game}:scores`,
    check: (data): HighScore[] => settleHighScores(game, checkShape(scoresShape, data)),
  }),
  roms: (game: GameName): Slot<Uint8Array> => ({
    key: `coinop:${game}:roms`,
    check(data): Uint8Array {
      const roms = Uint8Array.from(checkShape(romsShape, data));
      createMachine(game, { roms });
      return roms;
    },
  }),
  game: (game: GameName, tryingArt: boolean): Slot<SavedGame> => ({
    key: `coinop:${game}:${tryingArt ? "trial-game" : "game"}`,
    check(data): SavedGame {
      const { link, ...rest } = checkShape(gameShape, data);
      const recording = decodeLink(link);
      checkShape(v.literal(game), recording.game);
      return { recording, ...rest };
    },
  }),
};

/** All that the page remembers. Every change starts from what is stored now, which another tab may have written. */
export class SavedData {
  /** A game played while trying out art is kept apart, since it is played again with each change. */
  constructor(
    private readonly store: Store,
    private readonly tryingArt = false,
  ) {}

  settings(): Settings {
    return this.store.read(slots.settings) ?? v.parse(settingsShape, {});
  }

  changeSettings(changes: Partial<Settings>): void {
    this.store.write(slots.settings, { ...this.settings(), ...changes });
  }

  bindings(): Bindings {
    const saved = this.store.read(slots.bindings);
    return {
      keyboard: { ...factoryBindings.keyboard, ...saved?.keyboard },
      pad: { ...factoryBindings.pad, ...saved?.pad },
    };
  }

  setBindings(bindings: Bindings | undefined): void {
    this.store.write(slots.bindings, bindings);
  }

  switches(game: GameName): SwitchValues {
    return this.store.read(slots.switches(game)) ?? settleSwitches(game);
  }

  setSwitches(game: GameName, switches: SwitchValues): void {
    this.store.write(slots.switches(game), switches);
  }

  highScores(game: GameName): HighScore[] {
    return this.store.read(slots.scores(game)) ?? [];
  }

  addHighScores(game: GameName, won: readonly HighScore[]): void {
    const table = [...this.highScores(game), ...won].sort((a, b) => b.score - a.score);
    this.store.write(slots.scores(game), table.slice(0, cabinets[game].scoreTable.places));
  }

  roms(game: GameName): Uint8Array | undefined {
    return this.store.read(slots.roms(game));
  }

  setRoms(game: GameName, roms: Uint8Array | undefined): void {
    this.store.write(slots.roms(game), roms && [...roms]);
  }

  game(game: GameName): SavedGame | undefined {
    return this.store.read(slots.game(game, this.tryingArt));
  }

  setGame(game: GameName, saved: SavedGame | undefined): void {
    const data = saved && { link: encodeLink(saved.recording), frame: saved.frame, scoresBefore: saved.scoresBefore };
    this.store.write(slots.game(game, this.tryingArt), data);
  }
}
