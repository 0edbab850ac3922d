import { Mix } from "../parts/mix.ts";
import { Beam } from "./beam.ts";
import { cost } from "./costs/events.ts";
import type { Sequence } from "./scripts/sequence.ts";
import type { World } from "./world.ts";

/** The two beam events of each frame, in which everything moves. Each returns its cost. */
export class Events {
  private readonly movers: Mix<"move", Beam>;

  constructor(
    private readonly world: World,
    private readonly takeOver: (sequence: Sequence) => void,
  ) {
    this.movers = new Mix<"move", Beam>({ move: [world.shot, world.rolling, world.plunger, world.squiggly] });
  }

  top(): number {
    const { status, coinSlot, march } = this.world;
    if (!status.eventsOn) return 0;
    status.timer = (status.timer - 1) & 255;
    const cycles = coinSlot.check();
    if (!status.running) return cycles + cost.top.stopped;
    return cycles + (status.gameOn ? cost.top.game + march.play() + this.play() : this.attract());
  }

  mid(): number {
    const { status, fleet } = this.world;
    if (!status.eventsOn) return 0;
    if (!status.running) return cost.mid.stopped;
    if (!status.gameOn && status.show !== "demo") return cost.mid.attract;
    return (status.gameOn ? cost.mid.game : cost.mid.demo) + this.movers.serve.move(Beam.mid) + fleet.advance();
  }

  private attract(): number {
    const { status, coinSlot, walker, squiggly } = this.world;
    if (coinSlot.credits > 0) {
      this.takeOver("startScreen");
      return cost.top.credit;
    }
    switch (status.show) {
      case "none":
        return cost.top.attract;
      case "walk":
        return walker.step();
      case "bomb":
        return cost.top.bombShow + squiggly.move(Beam.top);
      case "demo":
        return cost.top.demo + this.play();
    }
  }

  private play(): number {
    const { barrage, shot, explosion, fleet, cannon, saucer } = this.world;
    barrage.turn = barrage.countdown;
    const cycles = (shot.struck ? explosion.burn() : fleet.draw()) + cannon.serve();
    if (!cannon.lost) return cycles + this.movers.serve.move(Beam.top) + saucer.runClock();
    this.takeOver("cannonLost");
    return cycles;
  }
}
