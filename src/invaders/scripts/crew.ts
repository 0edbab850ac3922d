import type { Steps } from "../../parts/script.ts";
import { pricedBy } from "../../parts/steps.ts";
import * as cost from "../costs/jobs.ts";
import type { World } from "../world.ts";
import { EdgeScan } from "./edge-scan.ts";
import { Judge } from "./judge.ts";
import { Panel } from "./panel.ts";
import { Pen } from "./pen.ts";
import { Scenery } from "./scenery.ts";
import { Switchboard } from "./switchboard.ts";
import { Trigger } from "./trigger.ts";
import { Wiper } from "./wiper.ts";

const { step, idle } = pricedBy(cost.wait);

/** In frames. */
export const Pause = { short: 64, long: 128 } as const;

/** Those who do the jobs that the sequences share. What a job must remember half way through is a field of its owner. */
export class Crew {
  readonly pen: Pen;
  readonly wiper: Wiper;
  readonly panel: Panel;
  readonly scenery: Scenery;
  readonly sound: Switchboard;
  readonly trigger: Trigger;
  readonly judge: Judge;
  readonly edgeScan: EdgeScan;
  /** Points that the referee has taken and is about to add. */
  pointsInHand = 0;

  constructor(readonly world: World) {
    this.pen = new Pen(world.canvas, world.status);
    this.wiper = new Wiper(world.canvas);
    this.panel = new Panel(world, this.pen);
    this.scenery = new Scenery(world.players, this.pen);
    this.sound = new Switchboard(world.sounds);
    this.trigger = new Trigger(world);
    this.judge = new Judge(world, this.sound);
    this.edgeScan = new EdgeScan(world);
  }

  wait(frames: number, set: "set" | "setAfterBombShow" = "set"): Steps {
    const { status } = this.world;
    return [
      step(set, () => (status.timer = frames)),
      idle("countDown", () => status.timer !== 0, cost.pausesOf(cost.pausePoints.wait)),
    ];
  }
}
