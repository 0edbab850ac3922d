/** An axis counts as pushed beyond this. */
const deadZone = 0.5;
/** No stick reads this much. A hat switch does, while it is idle. */
const offScale = 1.1;
/** An axis that sits within `centre` for this many polls is a stick, not a trigger passing through. */
const settling = { centre: 0.2, polls: 8 };

/** A hat switch reports these positions, clockwise from up, as even steps from -1 to 1. They become d-pad buttons. */
const hatPositions = [[12], [12, 15], [15], [15, 13], [13], [13, 14], [14], [14, 12]];

/** An Xbox pad as the Linux driver reports it has Back and Start where the standard layout has its triggers. */
const rawXbox = { buttons: 11, axes: 8, standardButtons: [0, 1, 2, 3, 4, 5, 8, 9, 16, 10, 11] };

export interface PadState {
  readonly mapping: string;
  readonly axes: readonly number[];
  readonly buttons: readonly { readonly pressed: boolean }[];
}

class Axis {
  private isHat = false;
  /** The side on which it was first seen, which is ignored as its resting place: -1, 1, or 0 for none. */
  private restsAt: number;
  private centredFor = 0;

  constructor(
    private readonly index: number,
    firstReading: number,
  ) {
    this.restsAt = sideOf(firstReading);
  }

  read(value: number): string[] {
    this.isHat ||= Math.abs(value) > offScale;
    if (this.isHat) {
      const position = Math.round(((value + 1) / 2) * (hatPositions.length - 1));
      return (hatPositions[position] ?? []).map((button) => `b${button}`);
    }
    this.centredFor = Math.abs(value) < settling.centre ? this.centredFor + 1 : 0;
    if (this.centredFor >= settling.polls) this.restsAt = 0;
    const side = sideOf(value);
    return side === 0 || side === this.restsAt ? [] : [`a${this.index}${side < 0 ? "-" : "+"}`];
  }
}

function sideOf(value: number): number {
  return Math.abs(value) > deadZone ? Math.sign(value) : 0;
}

/** One gamepad. It learns which of the pad's readings mean that nothing is pushed. */
export class Pad {
  private readonly axes: Axis[] = [];

  /** The inputs that are active, named as in the bindings. */
  read({ mapping, axes, buttons }: PadState): string[] {
    const raw = mapping !== "standard" && buttons.length === rawXbox.buttons && axes.length === rawXbox.axes;
    const pressed = buttons.flatMap(({ pressed }, i) => (pressed ? [`b${raw ? rawXbox.standardButtons[i] : i}`] : []));
    const pushed = axes.flatMap((value, i) => {
      this.axes[i] ??= new Axis(i, value);
      return this.axes[i].read(value);
    });
    return [...pressed, ...pushed];
  }
}
