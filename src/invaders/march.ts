import { cost } from "./costs/events.ts";
import { notesWrapped, perTempo } from "./costs/referee.ts";
import type { Fleet } from "./fleet.ts";
import type { SoundBoard } from "./sound-board.ts";

/** The first tempo whose census the fleet reaches gives the frames between beats. */
const tempos = {
  census: [50, 43, 36, 28, 22, 17, 13, 10, 8, 7, 6, 5, 4, 3, 2, 1],
  period: [52, 46, 39, 34, 28, 24, 21, 19, 16, 14, 13, 12, 11, 9, 7, 5],
};

const notes = 4;
const noteFrames = 4;
const afterReset = { untilBeat: 64, untilSilence: 16 };

/** The four notes. They only seem to follow the fleet's steps: the beat has a timer of its own. */
export class March {
  /** A note has sounded, and the referee has yet to pick the next. */
  beatOwed = true;
  private untilBeat = 0;
  private untilSilence = 0;
  private period = 0;
  private nextNote = 1;

  constructor(
    private readonly fleet: Fleet,
    private readonly sounds: SoundBoard,
  ) {}

  reset(): void {
    this.untilBeat = afterReset.untilBeat;
    this.untilSilence = afterReset.untilSilence;
    this.period = 0;
    this.nextNote = 1;
    this.beatOwed = true;
  }

  play(): number {
    this.untilSilence = (this.untilSilence - 1) & 255;
    return (this.untilSilence === 0 ? this.hush(cost.march.noteEnded) : 0) + this.beat();
  }

  /** Picks the next note and its tempo, and returns what that costs. */
  settleBeat(): number {
    let tempo = 0;
    while (this.fleet.census < tempos.census[tempo]) tempo++;
    this.beatOwed = false;
    this.period = tempos.period[tempo];
    this.nextNote = (this.nextNote % notes) + 1;
    return perTempo * tempo + (this.nextNote === 1 ? notesWrapped : 0);
  }

  private beat(): number {
    if (!this.fleet.marching) return this.hush(cost.march.standing);
    this.untilBeat = (this.untilBeat - 1) & 255;
    if (this.untilBeat !== 0) return cost.march.waiting;
    if (this.fleet.census === 0) return this.hush(cost.march.nobody);
    this.sounds.playNote(this.nextNote);
    this.untilBeat = this.period;
    this.untilSilence = noteFrames;
    this.beatOwed = true;
    return cost.march.beat;
  }

  private hush(cycles: number): number {
    this.sounds.playNote(0);
    return cycles;
  }
}
