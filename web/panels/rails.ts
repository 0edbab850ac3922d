import { cabinets, gameNames } from "../../src/machine/games.ts";
import { byId, html, onClick, patch, setIcon } from "../dom.ts";
import type { Action } from "../input/actions.ts";
import type { Buttons } from "../input/buttons.ts";
import type { Operator } from "../operator.ts";
import type { Session } from "../play/session.ts";

/** The buttons around the picture, and the plate over it. */
export class Rails {
  private readonly games = gameNames.map((game) =>
    html("button", { value: game, onclick: () => this.operator.choose(game) }, cabinets[game].title),
  );
  private readonly holdable = document.querySelectorAll<HTMLElement>("[data-hold]");

  constructor(
    private readonly operator: Operator,
    private readonly buttons: Buttons,
  ) {
    byId("games").append(...this.games);
    byId("full-screen").hidden = !document.fullscreenEnabled;
    onClick("play", () => operator.play());
    onClick("room", () => operator.tapped());
    onClick("pause", () => operator.pressed("pause"));
    onClick("mute", () => operator.pressed("mute"));
    onClick("full-screen", () => operator.pressed("fullScreen"));
    onClick("inspect", () => operator.pressed("inspector"));
  }

  update({ machine, paused, watching }: Session, muted: boolean): void {
    const { inspecting } = this.operator;
    const { title } = machine.cabinet;
    const inGame = machine.playing && !watching;
    for (const button of this.games) patch(button, { ariaCurrent: String(button.value === machine.game) });
    for (const button of this.holdable)
      button.classList.toggle("held", this.buttons.isHeld(button.dataset.hold as Action));
    patch(document, { title: `${title} · Coinop` });
    patch(byId("picture"), { ariaLabel: `The ${title} screen` });
    patch(byId<HTMLButtonElement>("play"), { disabled: inGame && !paused });
    patch(byId("play-label"), { textContent: watching ? "Take over" : inGame ? "Resume" : "Play" });
    // The timeline says as much, and someone who has it open wants to see the whole picture.
    patch(byId("plate"), { textContent: paused && !watching && !inspecting ? "Paused" : "" });
    patch(byId("pause"), { ariaPressed: String(paused) });
    patch(byId("mute"), { ariaPressed: String(muted) });
    patch(byId("inspect"), { ariaPressed: String(inspecting) });
    setIcon(byId("mute"), muted ? "muted" : "sound");
    document.body.classList.toggle("watching", watching);
    document.body.classList.toggle("inspecting", inspecting);
  }
}
