import type { SoundLatch } from "../hardware/sound-latch.ts";
import type { Field } from "./field.ts";
import { Heartbeat } from "./heartbeat.ts";
import { Sound } from "./sounds.ts";
import type { Stage } from "./stage.ts";

/** The pitch of an explosion, as the divider of its noise. */
export const Bang = Object.freeze({ low: 12, middle: 5, high: 3 });

const shotFrames = 16;
const bangFrames = 63;
const extraLifeFrames = 88;

export class ShotVoice {
  private on = false;
  private framesLeft = 0;
  /** The circuit needs a frame of silence to start over. */
  private restarting = false;

  fire(): void {
    this.restarting = this.on;
    this.framesLeft = shotFrames;
  }

  stop(): void {
    this.on = false;
    this.framesLeft = 0;
  }

  /** One frame. Returns the level of its line. */
  advance(): number {
    this.on = this.framesLeft > 0 && !this.restarting;
    this.restarting = false;
    if (!this.on) return 0;
    this.framesLeft--;
    return 1;
  }
}

/** Times each sound and drives the latch. They advance only during a game. */
export class Voices {
  readonly shipShot = new ShotVoice();
  readonly saucerShot = new ShotVoice();
  thrusting = false;
  private readonly heartbeat = new Heartbeat();
  private bangLeft = 0;
  private pitch = 0;
  private extraLifeLeft = 0;

  constructor(private readonly latch: SoundLatch) {}

  bang(pitch: number): void {
    this.bangLeft = bangFrames;
    this.pitch = pitch;
  }

  failJump(): void {
    this.bang(Bang.low);
    this.bangLeft--;
  }

  extraLife(): void {
    this.extraLifeLeft = extraLifeFrames;
  }

  stop(): void {
    this.shipShot.stop();
    this.saucerShot.stop();
    this.heartbeat.stop();
    this.thrusting = false;
    this.bangLeft = 0;
    this.extraLifeLeft = 0;
    this.latch.silence();
  }

  advance({ ship, clock }: Stage, field: Field): void {
    const { heartbeat } = this;
    if (field.rocks.count > 0 && (ship.flying || ship.state === "hyperspace")) heartbeat.beat(field.beatGap);
    else heartbeat.hush(field.beatGap);
    if (!ship.flying) this.thrusting = false;
    if (this.bangLeft > 0) this.bangLeft--;
    const volume = this.bangLeft >> 2;
    const chiming = this.extraLifeLeft > 0 && !clock.blink(4);
    if (this.extraLifeLeft > 0) this.extraLifeLeft--;

    const { latch } = this;
    latch.set(Sound.heartbeat, heartbeat.note);
    latch.set(Sound.thrust, this.thrusting ? 1 : 0);
    latch.set(Sound.shipShot, this.shipShot.advance());
    latch.set(Sound.saucerShot, this.saucerShot.advance());
    latch.set(Sound.saucer, field.saucer.size);
    latch.set(Sound.explosionVolume, volume);
    latch.set(Sound.explosionDivider, volume > 0 ? this.pitch : 0);
    latch.set(Sound.extraLife, chiming ? 1 : 0);
  }
}
