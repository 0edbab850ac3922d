import { Mode } from "../../src/asteroids/observation.ts";
import { Control } from "../../src/hardware/controls.ts";
import { cabinets, type GameName } from "../../src/machine/games.ts";
import { createMachine, type Machine } from "../../src/machine/machine.ts";
import { attractRecording, type Recording } from "../../src/machine/recording.ts";
import { readRomImage } from "../../src/machine/rom-image.ts";
import { Timeline } from "../../src/machine/timeline.ts";
import type { SwitchValues } from "../../src/parts/game.ts";
import type { SavedData } from "../storage/saved-data.ts";
import { Session } from "./session.ts";

/** A recording opens this many frames before its first press, and not in a long attract mode. */
const leadIn = 60;
/** A start that is asked for during a game stands for this many frames, which sees out a GAME OVER. */
const startStands = 300;
/** About a day. A game on a machine that has been on for longer would take too long to bring back. */
const longestUptime = 5_000_000;

/** What the arcade needs of the page. */
export interface Host {
  /** Asks whether a game in progress may be given up for this. */
  confirm(deed: string): Promise<boolean>;
  tell(message: string): void;
  /** Makes a timeline ready to seek in. False if the player would not wait. */
  prepare(timeline: Timeline): Promise<boolean>;
}

/** Decides which machine is on, and sees that no game or score is lost when that changes. */
export class Arcade {
  session: Session;
  private startWanted: { session: Session; players: 1 | 2; until: number } | undefined;

  /** `served` is a ROM image that comes with the page, and goes before any that is remembered. */
  constructor(
    game: GameName,
    private readonly saved: SavedData,
    private readonly host: Host,
    private served?: Uint8Array,
  ) {
    this.session = this.poweredOn(game);
  }

  get game(): GameName {
    return this.session.machine.game;
  }

  /** Runs a frame with the controls that the player holds. */
  run(held: number): void {
    this.session.run(held);
    if (this.session.unfinished) return;
    this.save();
    const wanted = this.startWanted;
    if (wanted?.session === this.session && this.session.machine.frames <= wanted.until) this.start(wanted.players);
    this.startWanted = undefined;
  }

  /** Begins a game, as soon as there is none on. While initials are wanted, it accepts one, as Enter does anywhere. */
  start(players: 1 | 2): void {
    const { session } = this;
    session.paused = false;
    if (wantsInitials(session.machine)) session.pressed(Control.hyperspace);
    else if (session.machine.playing)
      this.startWanted = { session, players, until: session.machine.frames + startStands };
    else {
      if (this.isStale()) this.session = this.poweredOn(this.game);
      this.session.start(players);
    }
  }

  /** The player presses one of the cabinet's controls. */
  pressed(control: number): void {
    const { paused, watching, machine } = this.session;
    if (paused || watching) return;
    const players = control === Control.start1 ? 1 : control === Control.start2 ? 2 : 0;
    if (players && machine.credits >= players && !machine.playing && this.isStale()) this.start(players);
    else this.session.pressed(control);
  }

  /** Stores the game in progress, or forgets the stored one once it is over. */
  save(): void {
    const { timeline, machine, scores, unfinished, played } = this.session;
    // A tab in which nobody has played must leave another tab's game alone.
    if (!played) return;
    const { scoresBefore } = scores;
    this.saved.setGame(
      this.game,
      unfinished ? { recording: timeline.toRecording(), frame: machine.frames, scoresBefore } : undefined,
    );
    this.session.played = unfinished;
  }

  /** Goes to a game's machine, as it was left. The game in progress here waits in the saved data. */
  async choose(game: GameName): Promise<void> {
    this.save();
    this.session = this.poweredOn(game);
    await this.resume();
  }

  /** Brings back the stored game, if there is one, paused. */
  async resume(): Promise<void> {
    const left = this.saved.game(this.game);
    if (!left) return;
    // Someone who is drawing wants to see the new art, even if the same presses then make a different game.
    const roms = this.served ? this.romsInUse(this.game) : this.romsFor(left.recording);
    const sameArt = left.recording.roms === checksumOf(this.game, roms);
    const session = await this.opened({ ...left.recording, roms: undefined }, roms);
    if (!session) return;
    session.seek(left.frame);
    session.scores.scoresBefore = sameArt ? left.scoresBefore : null;
    if (!sameArt) this.host.tell("The art has changed, so your game was played again with the new art.");
    session.paused = session.unfinished = true;
    this.session = session;
  }

  /** Throws an InputError, and changes nothing, if the recording cannot be played here. */
  async watch(recording: Recording): Promise<void> {
    const session = await this.opened(recording, this.romsFor(recording));
    if (!session) return;
    this.save();
    session.watching = true;
    session.seek((recording.inputs.find(([, held]) => held.length > 0)?.[0] ?? 0) - leadIn);
    this.session = session;
  }

  async takeOver(): Promise<void> {
    const { session } = this;
    if (this.saved.game(this.game) && !(await this.host.confirm("Take over"))) return;
    session.watching = session.paused = false;
  }

  async setSwitches(switches: SwitchValues): Promise<void> {
    await this.restart(this.game, "Change the switch", () => this.saved.setSwitches(this.game, switches));
  }

  /** Throws an InputError, and changes nothing, if the image is unusable. */
  async useRoms(roms: Uint8Array): Promise<void> {
    const { game } = readRomImage(roms);
    createMachine(game, { roms });
    await this.restart(game, "Use the new art", () => {
      this.saved.setRoms(game, roms);
      this.served = undefined;
    });
  }

  async useBuiltInRoms(): Promise<void> {
    await this.restart(this.game, "Use the built-in art", () => this.saved.setRoms(this.game, undefined));
  }

  /** Gives up the game in progress, if the player is sure. */
  async reset(): Promise<void> {
    await this.restart(this.game, "Reset", () => {});
  }

  /** Switches a game's machine off, makes a change, and switches it on again. */
  private async restart(game: GameName, deed: string, change: () => void): Promise<void> {
    const isOn = game === this.game;
    if (((isOn && this.session.unfinished) || this.saved.game(game)) && !(await this.host.confirm(deed))) return;
    // A score that is waiting for its initials has been won.
    if (isOn) this.session.scores.gameEnded();
    else this.save();
    this.saved.setGame(game, undefined);
    change();
    this.session = this.poweredOn(game);
  }

  /** After a rewind, a recording or a change in another tab, the machine is not the one that the saved data describes. */
  private isStale(): boolean {
    const { game, saved } = this;
    const { machine } = this.session;
    const stored = [saved.highScores(game), saved.switches(game), checksumOf(game, this.romsInUse(game))];
    const actual = [machine.highScores(), machine.switches, machine.roms];
    return JSON.stringify(actual) !== JSON.stringify(stored) || machine.frames > longestUptime;
  }

  private poweredOn(game: GameName): Session {
    const recording = {
      ...attractRecording(game, 0, this.saved.switches(game)),
      highScores: this.saved.highScores(game),
    };
    const roms = this.romsInUse(game);
    return this.sessionOn(new Timeline(recording, roms), roms);
  }

  private async opened(recording: Recording, roms: Uint8Array | undefined): Promise<Session | undefined> {
    const timeline = new Timeline(recording, roms);
    return (await this.host.prepare(timeline)) ? this.sessionOn(timeline, roms) : undefined;
  }

  private sessionOn(timeline: Timeline, roms: Uint8Array | undefined): Session {
    return new Session(timeline, roms, (won) => this.saved.addHighScores(timeline.machine.game, won));
  }

  private romsInUse(game: GameName): Uint8Array | undefined {
    return this.served && readRomImage(this.served).game === game ? this.served : this.saved.roms(game);
  }

  /** A recording that was made with the built-in art is shown with it, whatever art is in use. */
  private romsFor({ game, roms }: Recording): Uint8Array | undefined {
    return roms === checksumOf(game, undefined) ? undefined : this.romsInUse(game);
  }
}

function checksumOf(game: GameName, roms: Uint8Array | undefined): string {
  return readRomImage(roms ?? cabinets[game].builtInRoms).checksum;
}

function wantsInitials(machine: Machine): boolean {
  return machine.game === "asteroids" && machine.observe().mode === Mode.initials;
}
