import { Control } from "../hardware/controls.ts";
import { Mirror, type Pose, pose } from "../hardware/pose.ts";
import { cos, fullTurn, halfTurn, quarterTurn, sin, wrapAngle } from "./angles.ts";
import { Brightness } from "./brightness.ts";
import { shapeNumber } from "./catalogue.ts";
import type { Entrance } from "./entrance.ts";
import { rotationStep, shipScale } from "./shapes.ts";
import type { Stage } from "./stage.ts";
import { Body, beamX, beamY, centre } from "./world.ts";
import { Wreck } from "./wreck.ts";

export const shipReach = 42;

const turnRate = 3;
const topSpeed = 16_383;
const coasting = shapeNumber("ship-0");
const burning = shapeNumber("burning-ship-0");

/** The arcade lets a speed go one further backwards than forwards before it steps in. */
function thrusted(speed: number, push: number): number {
  const faster = speed + 2 * push;
  return faster < -topSpeed - 1 ? -topSpeed : Math.min(faster, topSpeed);
}

function dragged(speed: number): number {
  return speed - 2 * (speed >> 8) - (speed > 0 ? 1 : 0);
}

function poseFor(firstShape: number, heading: number, scale: number): Pose {
  const upper = heading >= halfTurn ? fullTurn - heading : heading;
  const angle = upper >= quarterTurn ? halfTurn - upper : upper;
  const mirrors = (heading >= halfTurn ? Mirror.topToBottom : 0) | (upper >= quarterTurn ? Mirror.leftToRight : 0);
  return pose(firstShape + Math.floor(angle / rotationStep), scale, Brightness.ship) | mirrors;
}

/** There is one ship. Its heading and the fractions of its speed carry over to the next life, player and game. */
export class Ship extends Body {
  state: "waiting" | "flying" | "hyperspace" | "wreck" = "waiting";
  heading = 0;
  /** In 256ths of a unit. Only the whole part moves it. */
  speedX = 0;
  speedY = 0;
  readonly wreck = new Wreck();

  constructor(readonly entrance: Entrance) {
    super();
  }

  get flying(): boolean {
    return this.state === "flying";
  }

  /** 1 is to the left and -1 to the right. */
  turn(way: number): void {
    this.heading = wrapAngle(this.heading + way * turnRate);
  }

  thrust(): void {
    this.setSpeed(thrusted(this.speedX, cos(this.heading)), thrusted(this.speedY, sin(this.heading)));
  }

  drag(): void {
    this.setSpeed(dragged(this.speedX), dragged(this.speedY));
  }

  setSpeed(x: number, y: number): void {
    this.speedX = x;
    this.speedY = y;
    this.vx = x >> 8;
    this.vy = y >> 8;
  }

  waitAtCentre(): void {
    this.state = "waiting";
    this.x = centre.x;
    this.y = centre.y;
  }

  emerge(): void {
    this.state = "flying";
    this.entrance.begin?.(this);
  }

  /** It stops, all but the fractions of its speed. */
  vanish(into: "hyperspace" | "wreck"): void {
    this.state = into;
    this.setSpeed(this.speedX & 255, this.speedY & 255);
    this.entrance.cutShort?.();
    if (into === "wreck") this.wreck.ignite();
  }

  move(stage: Stage): void {
    if (this.flying) {
      this.drift();
      const flame = stage.controls.isHeld(Control.thrust) && stage.rules.flares(stage);
      const scale = shipScale * (this.entrance.shrink?.() ?? 1);
      stage.picture.add(poseFor(flame ? burning : coasting, this.heading, scale), beamX(this.x), beamY(this.y));
    } else if (this.state === "wreck" && this.wreck.burn(this, stage.clock, stage.picture)) {
      this.waitAtCentre();
    }
  }
}
