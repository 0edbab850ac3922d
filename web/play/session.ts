import { Control } from "../../src/hardware/controls.ts";
import type { Machine } from "../../src/machine/machine.ts";
import type { Timeline } from "../../src/machine/timeline.ts";
import type { HighScore } from "../../src/parts/game.ts";
import { Foresight } from "./foresight.ts";
import { ScoreKeeper } from "./score-keeper.ts";
import { Taps } from "./taps.ts";

/** A coin goes in on these frames of each round, until enough have counted. The slowest takes 32 frames to. */
const coinRound = { from: 2, until: 5, frames: 48 };
/** Frames in which any machine has taken four coins and begun a game. */
const longestStart = 480;

/** One machine from power-on, which is being played or watched. */
export class Session {
  paused = false;
  /** The tape holds the controls, not the player. */
  watching = false;
  /** The last frame that the player played was in a game. */
  unfinished = false;
  /** The player has moved a game on or back here. One that was only brought back may be going on in another tab. */
  played = false;
  readonly machine: Machine;
  readonly scores: ScoreKeeper;
  private readonly foresight: Foresight;
  private taps: Taps;

  constructor(
    readonly timeline: Timeline,
    readonly roms: Uint8Array | undefined,
    keepScores: (won: HighScore[]) => void,
  ) {
    this.machine = timeline.machine;
    this.scores = new ScoreKeeper(this.machine, keepScores);
    this.foresight = new Foresight(this.machine, roms);
    this.taps = new Taps(this.machine, this.foresight);
  }

  get atEnd(): boolean {
    return this.machine.frames >= this.timeline.length;
  }

  pressed(control: number): void {
    this.taps.pressed(control);
  }

  /** Pays and presses start through the cabinet's own controls, all at once, since nobody wants to watch a coin drop. */
  start(players: 1 | 2): void {
    const { machine } = this;
    for (let frame = 0; frame < longestStart && !machine.playing; frame++) {
      const phase = frame % coinRound.frames;
      if (machine.credits >= players) this.play(players === 1 ? Control.start1 : Control.start2);
      else this.play(phase >= coinRound.from && phase < coinRound.until ? Control.coin : 0);
    }
  }

  /** Runs a frame with the controls that the player holds. */
  run(held: number): void {
    if (!this.watching) this.play(this.taps.next(held));
    else if (this.atEnd) this.paused = true;
    else this.timeline.advance();
  }

  pause(): void {
    this.paused = true;
    this.dropTaps();
  }

  /** A recording that has been watched to its end starts again. */
  resume(): void {
    if (this.watching && this.atEnd) this.seek(0);
    this.paused = false;
  }

  stepBack(): void {
    this.paused = true;
    this.seek(this.machine.frames - 1);
  }

  /** Pauses a frame later. It follows the tape where there is one, unless the player holds a control. */
  stepForward(held: number): void {
    this.paused = true;
    this.played ||= this.unfinished;
    if (this.watching || (!this.atEnd && held === 0)) this.timeline.advance();
    else this.play(held);
  }

  /** Goes to the instant when that many frames had been run. What came later stays on the tape until play goes on. */
  seek(frames: number): void {
    this.timeline.seek(frames);
    this.played ||= this.unfinished;
    this.dropTaps();
  }

  private dropTaps(): void {
    this.taps = new Taps(this.machine, this.foresight);
  }

  private play(controls: number): void {
    const { machine, scores } = this;
    if (!this.atEnd) scores.rewound(this.timeline);
    const { playing, credits } = machine;
    this.timeline.play(controls);
    // A game that begins during initials entry shows only in the credit that it takes.
    if (machine.playing && (!playing || machine.credits < credits)) scores.gameBegan();
    else if (!machine.playing) scores.gameEnded();
    this.played ||= this.unfinished || machine.playing;
    this.unfinished = machine.playing;
  }
}
