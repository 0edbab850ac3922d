import { Control } from "../src/hardware/controls.ts";
import { type GameName, gameNames } from "../src/machine/games.ts";
import { type Action, isControl } from "./input/actions.ts";
import type { Device } from "./input/buttons.ts";
import { attempt, tell } from "./panels/notices.ts";
import type { Arcade } from "./play/arcade.ts";
import type { Preferences } from "./preferences.ts";

/** Carries out what the player asks for, whether by key, pad or button on the page. */
export class Operator {
  inspecting = false;

  constructor(
    private readonly arcade: Arcade,
    private readonly preferences: Preferences,
    private readonly heldControls: () => number,
  ) {}

  /** Rewinding lasts for as long as it is held, so the frame loop sees to that. */
  pressed(action: Action, device?: Device): void {
    const { arcade, preferences } = this;
    const { session } = arcade;
    const running = !session.paused && !session.watching;
    if (isControl(action)) arcade.pressed(Control[action]);
    else if (action === "play") {
      // A pad's Start is also its pause button.
      if (device === "pad" && running && session.machine.playing) this.pause();
      else this.play();
    } else if (action === "pause") this.togglePause();
    else if (action === "mute") preferences.change({ muted: !preferences.settings.muted });
    else if (action === "fullScreen") toggleFullScreen();
    else if (action === "nextGame") this.choose(gameNames[(gameNames.indexOf(arcade.game) + 1) % gameNames.length]);
    else if (action === "inspector") this.inspecting = !this.inspecting;
    else if (action === "stepBack") session.stepBack();
    else if (action === "stepForward") session.stepForward(this.heldControls());
  }

  /** Gets the player playing: takes over a recording, goes on with a paused game, or begins a new one. */
  async play(): Promise<void> {
    const { arcade } = this;
    const { session } = arcade;
    if (session.watching) await arcade.takeOver();
    else if (session.paused && session.machine.playing) session.paused = false;
    else arcade.start(1);
  }

  /** A tap on the picture is never meant to disturb a game that is running. */
  tapped(): void {
    const { watching, paused, machine } = this.arcade.session;
    if (watching) this.togglePause();
    else if (paused || !machine.playing) this.play();
  }

  async choose(game: GameName): Promise<void> {
    if (game === this.arcade.game && !this.arcade.session.watching) return;
    await attempt("Cannot change games", () => this.arcade.choose(game));
  }

  /** Stops a game that the player is turning away from, and stores it. An attract mode needs neither. */
  pauseIfPlaying(): void {
    const { watching, machine } = this.arcade.session;
    if (watching || machine.playing) this.pause();
    else this.save();
  }

  private togglePause(): void {
    const { session } = this.arcade;
    if (session.paused) session.resume();
    else this.pause();
  }

  private pause(): void {
    this.arcade.session.pause();
    this.save();
  }

  private save(): void {
    attempt("Cannot keep the game in progress", () => this.arcade.save());
  }
}

function toggleFullScreen(): void {
  if (!document.fullscreenEnabled) return;
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(() => tell("The browser would not go to full screen."));
}
