import type { GameName } from "../machine/games.ts";
import { asteroids } from "./asteroids.ts";
import type { Circuits } from "./circuit.ts";
import { invaders } from "./invaders.ts";
import { Voice } from "./voice.ts";

const boards = { invaders, asteroids };

/** Samples are made a tick at a time, so they do not depend on how many are asked for at once. */
const ticksPerSecond = 1500;

/** The mix is untouched up to this share of full scale. The rare peak of noise above it is bent, and never reaches 1. */
const knee = 0.8;

function limited(sample: number): number {
  const excess = Math.abs(sample) - knee;
  return excess <= 0 ? sample : Math.sign(sample) * (knee + excess / (1 + excess / (1 - knee)));
}

/** A game's sound board. It turns the values of the sound latch into mono samples between -1 and 1. */
export class Synthesiser {
  private readonly board: Circuits;
  private readonly voices: readonly Voice[];
  private readonly tick: Float64Array;
  /** Samples of the tick that have been given out. */
  private given: number;
  private tickIsSilent = true;
  private latched = 0;

  constructor(
    readonly game: GameName,
    sampleRate: number,
  ) {
    this.board = boards[game];
    this.tick = new Float64Array(Math.ceil(sampleRate / ticksPerSecond));
    this.given = this.tick.length;
    this.voices = this.board.circuits.map((circuit) => new Voice(circuit, sampleRate, this.tick.length));
  }

  /** True when there will be nothing but zeros until the latch changes. */
  get silent(): boolean {
    return (this.tickIsSilent || this.given === this.tick.length) && this.voices.every((voice) => voice.silent);
  }

  /** Takes `machine.sound`. It holds until the next call. */
  latch(value: number): void {
    if (value === this.latched) return;
    const { amplifier } = this.board;
    if (amplifier && (value & amplifier.mask) === 0) this.hush();
    else for (const voice of this.voices) voice.latch(value);
    this.latched = value;
  }

  /** Clears the latch and cuts every fade short. */
  hush(): void {
    this.latched = 0;
    for (const voice of this.voices) voice.cut();
  }

  /** Writes the next samples over `samples`, or over that part of it. */
  render(samples: Float32Array, from = 0, to = samples.length): void {
    const { tick } = this;
    const scale = 1 / this.board.fullScale;
    for (let at = from; at < to; ) {
      if (this.given === tick.length) this.mixTick();
      if (this.tickIsSilent && this.silent) {
        samples.fill(0, at, to);
        this.given = ((this.given + to - at - 1) % tick.length) + 1;
        return;
      }
      const { given } = this;
      const count = Math.min(tick.length - given, to - at);
      for (let i = 0; i < count; i++) samples[at + i] = limited(tick[given + i] * scale);
      this.given += count;
      at += count;
    }
  }

  private mixTick(): void {
    const { tick, voices } = this;
    for (let i = 0; i < tick.length; i++) tick[i] = 0;
    this.given = 0;
    this.tickIsSilent = true;
    for (let i = 0; i < voices.length; i++) {
      if (voices[i].silent) continue;
      voices[i].mixInto(tick);
      this.tickIsSilent = false;
    }
  }
}
