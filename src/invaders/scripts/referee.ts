import type { Steps } from "../../parts/script.ts";
import { goTo, note, pricedBy, repeat } from "../../parts/steps.ts";
import { bombSpeed } from "../barrage.ts";
import * as cost from "../costs/referee.ts";
import { Sound } from "../sounds.ts";
import { census } from "./census.ts";
import type { Crew } from "./crew.ts";
import type { Sequence } from "./sequence.ts";

const { step, spend, when } = pricedBy(cost.referee);

/** The higher the score, the sooner one bomb follows another. */
const reloads = [
  { fromScore: 0, steps: 48 },
  { fromScore: 300, steps: 16 },
  { fromScore: 1100, steps: 11 },
  { fromScore: 2100, steps: 8 },
  { fromScore: 3100, steps: 7 },
];

const mostInvadersToHurry = 8;
const chimePasses = 255;
const earlyBonusAt = 1000;

/** The foreground of a game in play. It goes round about five times a frame. */
export function referee(crew: Crew): Steps<Sequence> {
  const { status, fleet, barrage } = crew.world;
  return [
    note(() => (status.running = true)),
    step("amplifierOn", crew.sound.on(Sound.amplifier)),
    repeat([
      crew.trigger.byButton(),
      step("judge", crew.judge.decide()),
      crew.edgeScan.scan(),
      census(crew.world),
      keepScore(crew),
      when("nobodyLeft", () => fleet.census === 0, goTo("waveCleared")),
      setReload(crew),
      payBonus(crew),
      when("fewInvaders", () => fleet.census <= mostInvadersToHurry, [
        step("hurryBombs", () => (barrage.speed = bombSpeed.hurried)),
      ]),
      keepSounds(crew),
      step("passEnds"),
    ]),
  ];
}

function keepScore(crew: Crew): Steps {
  const { players } = crew.world;
  return when("pointsPending", () => players.pendingPoints > 0, [
    note(() => {
      crew.pointsInHand = players.pendingPoints;
      players.pendingPoints = 0;
    }),
    step("addPoints", () => players.up.addPoints(crew.pointsInHand)),
    step("showScore", crew.panel.score()),
  ]);
}

function setReload({ world: { players, barrage } }: Crew): Steps {
  const level = (): number => {
    const { score } = players.up;
    let level = reloads.length - 1;
    while (score < reloads[level].fromScore) level--;
    return level;
  };
  return [
    spend("findReload", () => cost.referee.findReload.outcome[level()][players.column]),
    step("setReload", () => (barrage.reload = reloads[level()].steps)),
  ];
}

function payBonus({ world, panel, sound }: Crew): Steps {
  const { players, switches } = world;
  const unpaid = [
    switches.bonusAt === earlyBonusAt ? step("earlyBonus") : [],
    when("bonusEarned", () => players.up.score >= switches.bonusAt, [
      spend("addCannon", () => cost.perReserveCannon * ++players.up.reserve),
      panel.newestCannon(),
      step("cannonCount", panel.cannonCount()),
      note(() => {
        players.up.bonusPaid = true;
        world.chime = chimePasses;
      }),
      step("chimeOn", sound.on(Sound.bonus)),
    ]),
  ];
  return when("bonusPaid", () => players.up.bonusPaid, [], unpaid);
}

function keepSounds({ world, sound }: Crew): Steps {
  const { shot, cannon, march, saucer } = world;
  const countChime = (): boolean => {
    world.chime = (world.chime - 1) & 255;
    return world.chime === 0;
  };
  return [
    when("shotIdle", () => shot.state === "idle", sound.off(Sound.shot), sound.on(Sound.shot)),
    when("cannonHit", () => cannon.hit, sound.on(Sound.cannonHit)),
    when(
      "beatOwed",
      () => march.beatOwed,
      spend("settleBeat", () => march.settleBeat()),
    ),
    when("chimeOver", countChime, sound.off(Sound.bonus)),
    when(
      "saucerOnScreen",
      () => saucer.onScreen,
      when("saucerHit", () => saucer.hit, [], sound.on(Sound.saucer)),
      sound.off(Sound.saucer),
    ),
  ];
}
