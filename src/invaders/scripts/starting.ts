import { Control } from "../../hardware/controls.ts";
import type { Steps } from "../../parts/script.ts";
import { goTo, note, pricedBy, repeat } from "../../parts/steps.ts";
import * as cost from "../costs/sequences.ts";
import type { Crew } from "./crew.ts";
import type { Sequence } from "./sequence.ts";

/** Waits for a start button. The buttons are read only each time the line of text has been drawn again. */
export function startScreen({ world, pen, wiper, panel }: Crew): Steps<Sequence> {
  const { step, when } = pricedBy(cost.startScreen);
  const { status, coinSlot, controls, players } = world;
  const button = (name: "onlyStart1" | "start1" | "start2", control: number, count: number): Steps<Sequence> =>
    when(
      name,
      () => {
        if (controls.isHeld(control)) players.count = count;
        return controls.isHeld(control);
      },
      goTo("newGame"),
    );
  return [
    note(() => (status.running = false)),
    step("credits", panel.credits()),
    step("creditLabel", panel.creditLabel()),
    step("wipe", wiper.wipe()),
    step("push", pen.print("PUSH", 96, 96)),
    repeat(
      when(
        "oneCredit",
        () => coinSlot.credits === 1,
        [pen.print("ONLY 1PLAYER  BUTTON", 32, 120), button("onlyStart1", Control.start1, 1)],
        [
          pen.print("1 OR 2PLAYERS BUTTON", 32, 120),
          button("start2", Control.start2, 2),
          button("start1", Control.start1, 1),
        ],
      ),
    ),
  ];
}

export function newGame({ world, wiper, panel }: Crew): Steps<Sequence> {
  const { step, when } = pricedBy(cost.newGame);
  const { status, coinSlot, players, switches } = world;
  return [
    note(() => (coinSlot.credits -= players.count)),
    step("credits", panel.credits()),
    step("clearScores", () => {
      for (const player of players.both) player.score = 0;
    }),
    step("score1", panel.score(0)),
    step("score2", panel.score(1)),
    step("gameOn", () => (status.gameOn = true)),
    step("panel", [wiper.wipe("screen"), panel.draw()]),
    when("twoPlayers", () => players.count === 2, [], panel.hideScore(1)),
    note(() => {
      for (const player of players.both) player.newGame(switches.lives);
      world.resetField(0);
    }),
    step("takeCannon", panel.takeCannon()),
    goTo("prompt"),
  ];
}
