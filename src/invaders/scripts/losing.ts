import type { Steps } from "../../parts/script.ts";
import { done, goTo, note, pricedBy, repeat } from "../../parts/steps.ts";
import * as cost from "../costs/sequences.ts";
import { Sound } from "../sounds.ts";
import { type Crew, Pause } from "./crew.ts";
import type { Sequence } from "./sequence.ts";

const none = (): number => 0;

/** Unless the players change, the fleet, the bombs, the shot and the saucer all carry on from where they were. */
export function cannonLost({ world: { status, players }, panel }: Crew): Steps<Sequence> {
  const { step, when } = pricedBy(cost.cannonLost);
  return [
    note(() => (status.running = false)),
    when("lastCannon", () => players.up.reserve === 0, [panel.cannonCount(none), goTo("playerOut")]),
    when(
      "otherStillIn",
      () => !players.other.out,
      when("twoPlayers", () => players.count === 2, goTo("changePlayers")),
    ),
    step("takeCannon", panel.takeCannon()),
    goTo("referee"),
  ];
}

export function changePlayers(crew: Crew): Steps<Sequence> {
  const { step } = pricedBy(cost.changePlayers);
  const { world, wiper, panel } = crew;
  const { players, fleet, cannon, sounds } = world;
  return [
    step("swap", () => {
      players.up.stepAside(fleet);
      world.resetField(1 - players.upIndex);
    }),
    crew.wait(Pause.long),
    note(() => {
      cannon.wait = 0;
      sounds.hushMarchAndSaucerHit();
    }),
    step("wipe", wiper.wipe()),
    step("takeCannon", panel.takeCannon()),
    goTo("prompt"),
  ];
}

/** The fleet marches on for five frames, so this usually starts several times over. It ends the player's game. */
export function invasion({ world: { status, cannon }, judge, sound, panel }: Crew): Steps<Sequence> {
  const { step, when } = pricedBy(cost.invasion);
  return [
    step("hitCannon", () => cannon.strike()),
    repeat([
      step("judge", judge.decide()),
      step("cannonHitOn", sound.on(Sound.cannonHit)),
      when("stillBurning", () => cannon.hit, [], done),
    ]),
    note(() => (status.running = false)),
    step("emptyRack", panel.rack(none)),
    step("cannonCount", panel.cannonCount(none)),
    step("cannonHitOff", sound.off(Sound.cannonHit)),
    goTo("playerOut"),
  ];
}

export function playerOut(crew: Crew): Steps<Sequence> {
  const { step, when, spend } = pricedBy(cost.playerOut);
  const { pen, wiper, panel } = crew;
  const { status, players, sounds } = crew.world;
  // The original compares the two upper digits first.
  const margin = (): "close" | "far" =>
    Math.floor(players.up.score / 100) === Math.floor(players.highScore / 100) ? "close" : "far";
  const takeHighScore = [
    spend("beaten", () => cost.playerOut.beaten.outcome[margin()]),
    note(() => (players.highScore = players.up.score)),
    step("showHighScore", panel.highScore()),
  ];
  return [
    note(() => (players.up.out = true)),
    when(
      "newHighScore",
      () => players.up.score > players.highScore,
      takeHighScore,
      spend("notBeaten", () => cost.playerOut.notBeaten.outcome[margin()]),
    ),
    when("twoPlayers", () => players.count === 2, [
      pen.type("GAME OVER  PLAYER< >", 32, 224),
      step(
        "playerNumber",
        pen.digit(() => players.upIndex + 1, 176, 224),
      ),
      crew.wait(Pause.short),
      when("otherStillIn", () => !players.other.out, goTo("changePlayers")),
    ]),
    step("gameOver", pen.type("GAME OVER ", 72, 56)),
    crew.wait(Pause.long),
    step("wipe", wiper.wipe()),
    step("gameOff", () => {
      status.gameOn = false;
      status.running = true;
      sounds.hushMarchAndSaucerHit();
    }),
    goTo("coinScreen"),
  ];
}
