import { Control } from "../hardware/controls.ts";
import type { Phrase } from "./catalogue.ts";
import { CoinSlot } from "./coin-slot.ts";
import type { Initials } from "./initials.ts";
import { Caption } from "./lettering.ts";
import type { Stage } from "./stage.ts";

interface Price {
  readonly creditsPerCoin: number;
  /** Under free play there is none. */
  readonly line?: Caption;
}

function price(creditsPerCoin: number, phrase: Phrase): Price {
  return Object.freeze({ creditsPerCoin, line: new Caption(phrase, 320, 228) });
}

export const prices = {
  "1 coin 1 play": price(1, "1 COIN 1 PLAY"),
  "1 coin 2 plays": price(2, "1 COIN 2 PLAYS"),
  "2 coins 1 play": price(1 / 2, "2 COINS 1 PLAY"),
  "free play": Object.freeze({ creditsPerCoin: 0 }) as Price,
};

const freeCredits = 2;
const pushStart = new Caption("PUSH START", 400, 792);

/** Turns coins into credits, and credits into games. */
export class Cashier {
  /** It can end in a half. */
  private paid = 0;
  private readonly slot = new CoinSlot(() => {
    this.paid += this.price.creditsPerCoin;
  });

  constructor(
    private readonly stage: Stage,
    private readonly price: Price,
  ) {}

  get credits(): number {
    return Math.floor(this.paid);
  }

  takeCoins(): void {
    const { controls, clock } = this.stage;
    // The clock is one ahead of the frame's number.
    this.slot.sample(controls.isHeld(Control.coin), !clock.every(2));
  }

  /** Charges for a start button that is held, and returns the number of players, or 0. */
  sellGame(): number {
    const { controls } = this.stage;
    if (this.price.creditsPerCoin === 0) this.paid = freeCredits;
    const players = controls.isHeld(Control.start1) ? 1 : controls.isHeld(Control.start2) ? 2 : 0;
    if (players > this.paid) return 0;
    this.paid -= players;
    return players;
  }

  advertise(initials: Initials): void {
    const { picture, clock } = this.stage;
    if (!initials.wanted) this.price.line?.draw(picture);
    if (this.credits > 0 && clock.blink(32) && !initials.wantedFrom(0)) pushStart.draw(picture);
  }
}
