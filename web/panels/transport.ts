import { framesPerSecond } from "../../src/machine/games.ts";
import { byId, onClick, patch, setIcon } from "../dom.ts";
import type { Operator } from "../operator.ts";
import type { Arcade } from "../play/arcade.ts";

function clockTime(seconds: number): string {
  const twoDigits = (count: number): string => String(Math.floor(count) % 60).padStart(2, "0");
  const hours = Math.floor(seconds / 3600);
  return `${hours > 0 ? `${hours}:${twoDigits(seconds / 60)}` : Math.floor(seconds / 60)}:${twoDigits(seconds)}`;
}

/** The timeline under the picture, for a recording or the inspector. */
export class Transport {
  private readonly scrubber = byId<HTMLInputElement>("scrubber");

  constructor(
    private readonly arcade: Arcade,
    private readonly operator: Operator,
  ) {
    onClick("step-back", () => operator.pressed("stepBack"));
    onClick("step-forward", () => operator.pressed("stepForward"));
    onClick("run", () => operator.pressed("pause"));
    onClick("leave", () => operator.choose(arcade.game));
    this.scrubber.oninput = (): void => {
      arcade.session.pause();
      arcade.session.seek(this.scrubber.valueAsNumber);
    };
  }

  update(): void {
    const { machine, timeline, watching, paused } = this.arcade.session;
    const shown = watching || this.operator.inspecting;
    patch(byId("transport"), { hidden: !shown });
    if (!shown) return;
    const [now, end] = [machine.frames, timeline.length].map((frames) =>
      clockTime(frames / framesPerSecond(machine.game)),
    );
    patch(this.scrubber, {
      max: String(timeline.length),
      value: String(machine.frames),
      ariaValueText: `${now} of ${end}`,
    });
    patch(byId("clock"), { textContent: `${now.padStart(end.length)} / ${end}` });
    patch(byId("leave"), { hidden: !watching });
    patch(byId("run"), { ariaLabel: paused ? "Run" : "Stop" });
    setIcon(byId("run"), paused ? "play" : "pause");
  }
}
