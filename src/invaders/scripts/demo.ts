import { Control } from "../../hardware/controls.ts";
import type { Steps } from "../../parts/script.ts";
import { block, done, goTo, note, pricedBy, repeat } from "../../parts/steps.ts";
import * as cost from "../costs/sequences.ts";
import type { Crew } from "./crew.ts";
import type { Sequence } from "./sequence.ts";

const { step, when, idle } = pricedBy(cost.demo);

/** The game plays itself until its cannon is hit, with no score, sound or census. */
export function demo(crew: Crew): Steps<Sequence> {
  const { world, scenery } = crew;
  const { status, players, cannon, shot } = world;
  return [
    note(() => {
      world.resetField(0);
      players.up.restock();
    }),
    step("shields", scenery.shields()),
    note(() => (status.show = "demo")),
    step("ground", scenery.ground()),
    repeat([
      crew.trigger.byItself(),
      step("judge", crew.judge.decide()),
      crew.edgeScan.scan(),
      secret(crew),
      when("cannonHit", () => cannon.hit, done),
    ]),
    note(() => (shot.state = "idle")),
    idle("burning", () => cannon.hit),
    goTo("coinScreen"),
  ];
}

/** Two chords of buttons, one after the other, bring up the original's hidden message. */
function secret({ world: { controls, cannon }, pen }: Crew): Steps {
  const { start1, start2, fire, left, right } = Control;
  const isChord = (chord: number): boolean => (controls.held & (start1 | start2 | fire | left | right)) === chord;
  const arm = when(
    "armSecret",
    () => isChord(start2 | fire | left | right),
    note(() => (cannon.secretArmed = true)),
    done,
  );
  return block([
    when("secretArmed", () => cannon.secretArmed, [], arm),
    when("secretAsked", () => isChord(start1 | fire | left), pen.print("TAITO COP", 80, 32)),
  ]);
}
