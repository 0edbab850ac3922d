import type { DrawingWatcher } from "../hardware/blitter.ts";
import { Board } from "../hardware/board.ts";
import { allControls } from "../hardware/controls.ts";
import type { Framebuffer } from "../hardware/framebuffer.ts";
import type { PlacedShape, Vector } from "../hardware/monitor.ts";
import type { CycleSpan } from "../hardware/scheduler.ts";
import type { Cabinet, Game, HighScore, Outline, SwitchValues } from "../parts/game.ts";
import { cabinets, type GameName, gameNamed, type Observation, type Switches } from "./games.ts";
import { settleHighScores } from "./high-scores.ts";
import { InputError, quote } from "./input-error.ts";
import { readRomImage } from "./rom-image.ts";
import { type SavedState, State } from "./state.ts";
import { settleSwitches } from "./switches.ts";

export interface MachineOptions<G extends GameName = GameName> {
  /** Those left out are the factory's. */
  readonly switches?: Partial<Switches<G>>;
  /** The bytes of a ROM image. The project's own art if left out. */
  readonly roms?: Uint8Array;
  /** The table that the machine has at power-on. */
  readonly highScores?: readonly HighScore[];
}

/** A machine at one instant. It is for `restore` alone, and lives in memory only. */
export interface Snapshot {
  /** Frames that had been run. */
  readonly frames: number;
  readonly takenFrom: string;
  readonly state: SavedState;
}

/** JavaScript callers have no types to stop them, and an option that was passed over would run a different game. */
function checkOptions({ switches: _, highScores: __, roms, ...others }: MachineOptions): void {
  const [stranger] = Object.keys(others);
  if (stranger !== undefined) {
    throw new InputError(`there is no option ${quote(stranger)}; the options are switches, roms, highScores`);
  }
  if (roms !== undefined && !ArrayBuffer.isView(roms)) {
    throw new InputError(`roms takes the bytes of a ROM image, not ${quote(roms)}`);
  }
}

/** A board with a game in it. */
export class Machine<G extends GameName = GameName> {
  readonly cabinet: Cabinet;
  readonly switches: SwitchValues;
  /** The checksum of its ROM image. */
  readonly roms: string;
  private readonly board: Board;
  private readonly program: Game<unknown>;
  /** Two machines with the same description can exchange snapshots. */
  private readonly description: string;
  private state: State | undefined;

  constructor(
    readonly game: G,
    options: MachineOptions<G>,
  ) {
    this.cabinet = cabinets[gameNamed(game)];
    checkOptions(options as MachineOptions);
    const image = readRomImage(options.roms ?? this.cabinet.builtInRoms);
    if (image.game !== game) throw new InputError(`these ROMs are for ${image.game}, not ${game}`);
    this.roms = image.checksum;
    this.switches = settleSwitches(game, options.switches);
    this.description = `${game} with ROMs ${this.roms} and switches ${JSON.stringify(this.switches)}`;
    this.board = new Board(this.cabinet.clock);
    const highScores = settleHighScores(game, options.highScores);
    try {
      this.program = this.cabinet.plugInto(this.board, { switches: this.switches, rom: image.contents, highScores });
    } catch (error) {
      throw error instanceof RangeError ? new InputError(`the ROM image is damaged: ${error.message}`) : error;
    }
  }

  /** Runs one frame with these controls held. */
  step(controls = 0): void {
    const held = controls & allControls;
    if (held !== Number(controls)) throw new InputError(`step takes controls joined with |, not ${quote(controls)}`);
    this.board.controls.held = held;
    this.board.scheduler.runFrame();
  }

  /** Frames run since power-on. They are numbered from 0, so this is also the number of the next one. */
  get frames(): number {
    return this.board.scheduler.frame;
  }

  /** The 1-bit picture. Read it again after each step, and copy what you want to keep. */
  get screen(): Framebuffer {
    return this.program.monitor.screen;
  }

  /** This frame's lines, in drawing order. Empty for a raster game. */
  get vectors(): readonly Vector[] {
    return this.program.monitor.vectors;
  }

  /** The same lines, grouped by the shape that they draw. Worked out on each read. */
  get shapes(): readonly PlacedShape[] {
    return this.program.monitor.shapes ?? [];
  }

  /** The sound latch as the frame left it. */
  get sound(): number {
    return this.board.sound.value;
  }

  get credits(): number {
    return this.program.credits;
  }

  /** True from a start button until that game is over, initials included. */
  get playing(): boolean {
    return this.program.playing;
  }

  highScores(): HighScore[] {
    return this.program.highScores();
  }

  /** The trace line of the last frame. */
  observe(): Observation<G> {
    return this.program.observe(this.frames - 1) as Observation<G>;
  }

  /** What can collide, and what moves in this frame. */
  outlines(): Outline[] {
    return this.program.outlines();
  }

  /** The cycles that the last frame's events took. The foreground had the rest. */
  cycles(): CycleSpan[] {
    return this.board.scheduler.spans();
  }

  /** Tells the watcher of every column that a raster game draws from now on. */
  watchDrawing(watcher: DrawingWatcher | undefined): void {
    this.program.monitor.blitter?.watch(watcher);
  }

  snapshot(): Snapshot {
    return { frames: this.frames, takenFrom: this.description, state: this.walked().save() };
  }

  /** Takes a snapshot of any machine with the same game, switches and ROMs. */
  restore(snapshot: Snapshot): void {
    if (snapshot?.takenFrom !== this.description) {
      throw new InputError(`the snapshot is of ${snapshot?.takenFrom ?? "nothing"}, but this is ${this.description}`);
    }
    if (!ArrayBuffer.isView(snapshot.state?.memory)) {
      throw new InputError("the snapshot is damaged: snapshots live in memory only, so store a game as its recording");
    }
    this.walked().load(snapshot.state);
  }

  private walked(): State {
    this.state ??= new State([this.board, this.program]);
    return this.state;
  }
}

export function createMachine<G extends GameName>(game: G, options: MachineOptions<G> = {}): Machine<G> {
  return new Machine(game, options);
}
