import type { Steps } from "../../parts/script.ts";
import { pricedBy } from "../../parts/steps.ts";
import { delayIn, lapOf, pausePoints } from "../costs/jobs.ts";
import * as cost from "../costs/referee.ts";
import { type Formation, slots } from "../formation.ts";
import type { World } from "../world.ts";

const { spend } = pricedBy(cost.referee);

const counted = cost.referee.takeCensus.outcome;
const perLiveSlot = lapOf(pausePoints.liveSlot);
const perDeadSlot = lapOf(pausePoints.deadSlot);

/** Counts the invaders. No event kills one, so the count is known at once and only its time has to pass. */
export function census({ players, fleet }: World): Steps {
  const countingTime = ({ living }: Formation): number => living * perLiveSlot + (slots - living) * perDeadSlot;
  return [
    spend(
      "countInvaders",
      () => countingTime(players.up.formation),
      (cyclesToGo) => delayInCount(players.up.formation, cyclesToGo),
    ),
    spend("takeCensus", () => {
      fleet.census = players.up.formation.living;
      return fleet.census === 1 ? counted.one : counted.other;
    }),
  ];
}

/** Works back from the last slot to the one that is being looked at. */
function delayInCount(formation: Formation, cyclesToGo: number, slot = slots - 1): number {
  const points = formation.isAlive(slot) ? pausePoints.liveSlot : pausePoints.deadSlot;
  return cyclesToGo < lapOf(points)
    ? delayIn(points, cyclesToGo)
    : delayInCount(formation, cyclesToGo - lapOf(points), slot - 1);
}
