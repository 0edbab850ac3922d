import type { Steps } from "../../parts/script.ts";
import { goTo, note, pricedBy } from "../../parts/steps.ts";
import * as cost from "../costs/sequences.ts";
import { start } from "../formation.ts";
import type { Crew } from "./crew.ts";
import type { Sequence } from "./sequence.ts";

const promptFrames = 176;
const framesPerBlink = 4;
const framesAfterLastInvader = 48;

/** Calls the player, whose score blinks meanwhile. */
export function prompt({ world: { status, players }, pen, wiper, panel }: Crew): Steps<Sequence> {
  const { step, when, loop } = pricedBy(cost.prompt);
  return [
    step("play", pen.print("PLAY PLAYER<1>", 56, 112)),
    when("player2", () => players.upIndex === 1, pen.character("2", 152, 112)),
    step("startBlinking", () => (status.timer = promptFrames)),
    loop("blinking", () => status.timer !== 0, [
      when("blinkedOff", () => (status.timer & framesPerBlink) !== 0, panel.hideScore(), panel.score()),
      step("blinked"),
    ]),
    wiper.wipe(),
    step("endShow", () => (status.show = "none")),
    goTo("enter"),
  ];
}

/** Sets the scene for the player who is up. The invaders appear as the fleet's first ripple draws them. */
export function enter({ world: { players, fleet }, scenery }: Crew): Steps<Sequence> {
  const { step, when, spend } = pricedBy(cost.enter);
  return [
    step("ground", scenery.ground()),
    step("shields", scenery.shields()),
    when("player2", () => players.upIndex === 1, scenery.ground()),
    spend("placeFleet", () => {
      fleet.place(players.up.fleet);
      return cost.enter.placeFleet.outcome[players.up.fleet.step === start.step ? "usualStep" : "otherStep"];
    }),
    goTo("referee"),
  ];
}

/** A bomb that is still falling can hit the cannon. The wave is then cleared again when that player is next up. */
export function waveCleared({ world, wiper }: Crew): Steps<Sequence> {
  const { step, spend, when, loop, idle } = pricedBy(cost.waveCleared);
  const { status, players, cannon } = world;
  const awaitCannonLost = idle("awaitTakeover", () => true);
  return [
    when("hitAlready", () => cannon.hit, awaitCannonLost),
    step("startPause", () => (status.timer = framesAfterLastInvader)),
    loop(
      "pausing",
      () => status.timer !== 0,
      when("hitMeanwhile", () => cannon.hit, awaitCannonLost),
    ),
    note(() => (status.running = false)),
    step("wipe", wiper.wipe()),
    spend("nextWave", () => {
      world.resetField(players.upIndex);
      return cost.perStartingHeight * players.up.nextWave();
    }),
    goTo("enter"),
  ];
}
