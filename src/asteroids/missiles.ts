import { pose } from "../hardware/pose.ts";
import { clamp } from "../parts/clamp.ts";
import { Timer } from "../parts/timer.ts";
import { cos, sin } from "./angles.ts";
import { Brightness } from "./brightness.ts";
import { shapeNumber } from "./catalogue.ts";
import type { Stage } from "./stage.ts";
import type { ShotVoice } from "./voices.ts";
import { Body, beamX, beamY } from "./world.ts";

const topSpeed = 111;
const lifeTicks = 18;
const framesPerTick = 4;
const dot = pose(shapeNumber("shot"), 1, Brightness.missile);

export class Missile extends Body {
  flying = false;
  readonly life = new Timer(lifeTicks, () => this.remove());

  /** It starts a frame and a half ahead of the shooter, whose velocity it takes on. */
  launch(shooter: Body, angle: number): void {
    const vx = cos(angle) >> 1;
    const vy = sin(angle) >> 1;
    this.x = shooter.x + vx + (vx >> 1);
    this.y = shooter.y + vy + (vy >> 1);
    this.vx = clamp(shooter.vx + vx, -topSpeed, topSpeed);
    this.vy = clamp(shooter.vy + vy, -topSpeed, topSpeed);
    this.flying = true;
    this.life.reset();
  }

  remove(): void {
    this.flying = false;
  }
}

const isFlying = (missile: Missile): boolean => missile.flying;
const isSpent = (missile: Missile): boolean => !missile.flying;

/** The missiles of one side. */
export class Missiles {
  readonly slots: readonly Missile[];

  constructor(
    private readonly stage: Stage,
    count: number,
    private readonly voice: ShotVoice,
  ) {
    this.slots = Array.from({ length: count }, () => new Missile());
  }

  get anyFlying(): boolean {
    return this.slots.some(isFlying);
  }

  clear(): void {
    for (const missile of this.slots) missile.remove();
  }

  /** With every slot busy, nothing is fired. */
  fire(shooter: Body, angle: number): void {
    const missile = this.slots.find(isSpent);
    if (!missile) return;
    missile.launch(shooter, angle);
    this.voice.fire();
  }

  move(): void {
    const { slots, stage } = this;
    for (let i = 0; i < slots.length; i++) {
      const missile = slots[i];
      if (!missile.flying) continue;
      missile.drift();
      stage.picture.add(dot, beamX(missile.x), beamY(missile.y));
      if (stage.clock.every(framesPerTick)) missile.life.tick();
    }
  }
}
