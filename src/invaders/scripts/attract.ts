import type { Steps } from "../../parts/script.ts";
import { goTo, note, pricedBy } from "../../parts/steps.ts";
import { attractReload } from "../barrage.ts";
import { stampWidth } from "../canvas.ts";
import * as cost from "../costs/sequences.ts";
import type { Walk } from "../walker.ts";
import { type Crew, Pause } from "./crew.ts";
import type { Sequence } from "./sequence.ts";

const scoreTable = [
  { y: 136, sprite: "saucer", pose: 0, firstColumn: 4, value: "=? MYSTERY" },
  { y: 152, sprite: "invader-small", pose: 0, firstColumn: 0, value: "=30 POINTS" },
  { y: 168, sprite: "invader-medium", pose: 1, firstColumn: 0, value: "=20 POINTS" },
  { y: 184, sprite: "invader-large", pose: 0, firstColumn: 0, value: "=10 POINTS" },
] as const;

const spareC = [120, 112] as const;

export function powerOn({ world, wiper, panel }: Crew, topEvent: () => number): Steps<Sequence> {
  const { step, spend } = pricedBy(cost.powerOn);
  return [
    step("panel", [wiper.wipe("screen"), panel.draw()]),
    note(() => (world.status.eventsOn = true)),
    // The last top event has been waiting all this time.
    spend("firstEvent", topEvent),
    goTo("title"),
  ];
}

export function title(crew: Crew): Steps<Sequence> {
  const { step, when } = pricedBy(cost.title);
  const { pen, wiper, panel } = crew;
  const { status, barrage, canvas, players, switches } = crew.world;
  const portraits = scoreTable.map(({ y, sprite, pose, firstColumn }) =>
    step("portrait", [pen.moveTo(64, y), pen.paint(() => canvas.sprites[sprite][pose], stampWidth, firstColumn)]),
  );
  const fixTheY = [
    walk(crew, { sprite: "invader-small", from: 222, to: 126, y: 64 }),
    walk(crew, { sprite: "carrier-inverted-y", from: 120, to: 223, y: 64 }),
    crew.wait(Pause.short),
    walk(crew, { sprite: "carrier-upright-y", from: 223, to: 119, y: 64 }),
    crew.wait(Pause.short),
    step("rubOutCarrier", [pen.moveTo(125, 64), pen.blank(10)]),
    crew.wait(Pause.long),
  ];
  return [
    note(() => (barrage.reload = attractReload)),
    crew.wait(Pause.short),
    when("animatedPlay", () => status.animated, pen.type("PLAy", 96, 64), pen.type("PLAY", 96, 64)),
    step("name", pen.type("SPACE  INVADERS", 56, 88)),
    crew.wait(Pause.short),
    step("tableHeading", pen.print("*SCORE ADVANCE TABLE*", 32, 120)),
    portraits,
    step("portraitsEnd"),
    scoreTable.map(({ y, value }) => step("value", pen.type(value, 80, y))),
    step("pause", crew.wait(Pause.long)),
    when("animated", () => status.animated, fixTheY),
    step("wipe", wiper.wipe()),
    when("noReserve", () => players.both[0].reserve === 0, [
      note(() => (players.both[0].reserve = switches.lives)),
      step("takeCannon", panel.takeCannon()),
    ]),
    goTo("demo"),
  ];
}

export function coinScreen(crew: Crew): Steps<Sequence> {
  const { step, when, idle } = pricedBy(cost.coinScreen);
  const { pen, wiper } = crew;
  const { status, barrage, squiggly, sounds, switches } = crew.world;
  const prices = [
    step("onePlayerPrice", pen.type("*1 PLAYER  1 COIN ", 48, 168)),
    step("twoPlayerPrice", pen.type("*2 PLAYERS 2 COINS", 48, 192)),
  ];
  const bombTheSpareC = [
    walk(crew, { sprite: "invader-small", from: 2, to: 116, y: 40 }),
    step("stageBomb", () => {
      squiggly.stageShow();
      status.show = "bomb";
    }),
    idle("bombFalling", () => !barrage.squiggly.ending),
    idle("bombBursting", () => barrage.squiggly.ending),
    pen.character(" ", ...spareC),
    crew.wait(Pause.long, "setAfterBombShow"),
  ];
  return [
    note(() => (status.show = "none")),
    step("pause", crew.wait(Pause.short)),
    step("wipe", wiper.wipe()),
    step("insertCoin", pen.print("INSERT  COIN", 64, 112)),
    when("misspelt", () => status.animated, pen.character("C", ...spareC)),
    step("players", pen.type("<1 OR 2 PLAYERS>  ", 48, 144)),
    switches.coinInfo ? prices : [],
    crew.wait(Pause.long),
    when("animated", () => status.animated, bombTheSpareC),
    note(() => (status.animated = !status.animated)),
    step("lastWipe", wiper.wipe()),
    step("silence", () => {
      status.show = "none";
      sounds.hushAll();
    }),
    goTo("title"),
  ];
}

function walk({ world: { status, walker } }: Crew, route: Walk): Steps {
  const { step, idle } = pricedBy(cost.walk);
  return [
    step("setOff", () => {
      walker.setOff(route);
      status.show = "walk";
    }),
    idle("walking", () => !walker.arrived),
    step("arrive", () => (status.show = "none")),
  ];
}
