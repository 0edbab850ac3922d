import type { DisplayList } from "../hardware/display-list.ts";
import { laterShape, type Pose, pose } from "../hardware/pose.ts";
import { Brightness } from "./brightness.ts";
import { characterWidth, type Phrase, shapeNumber } from "./catalogue.ts";

export const textScale = 2;
const scoreWidth = 5;
const scoreDigits = 2;

/** For text, and for what stands among it. */
export function textPose(name: string, scale: number, brightness: number = Brightness.text): Pose {
  return pose(shapeNumber(name), scale, brightness);
}

/** Characters of one size and brightness. Text is placed by the bottom left corner of its first character. */
export class Font {
  readonly advance: number;
  private readonly zero: Pose;
  private readonly a: Pose;

  constructor(scale: number, brightness: number = Brightness.text) {
    this.advance = characterWidth * scale;
    this.zero = textPose("digit-0", scale, brightness);
    this.a = textPose("letter-A", scale, brightness);
    Object.freeze(this);
  }

  /** Right-aligned in `width` characters, with at least `digits` digits. */
  number(picture: DisplayList, value: number, x: number, y: number, width = 1, digits = 1): void {
    let unit = 1;
    let length = 1;
    for (; length < digits || unit * 10 <= value; length++) unit *= 10;
    for (let left = value; length > 0; length--) {
      const digit = (left / unit) | 0;
      picture.add(laterShape(this.zero, digit), x + (width - length) * this.advance, y);
      left = (left - digit * unit) * 10;
    }
  }

  score(picture: DisplayList, value: number, x: number, y: number): void {
    this.number(picture, value, x, y, scoreWidth, scoreDigits);
  }

  /** 1 to 26 are A to Z. */
  letter(picture: DisplayList, letter: number, x: number, y: number): void {
    picture.add(laterShape(this.a, letter - 1), x, y);
  }
}

export const textFont = new Font(textScale);

/** A fixed phrase in its place. */
export class Caption {
  private readonly pose: Pose;

  constructor(
    phrase: Phrase,
    readonly x: number,
    readonly y: number,
  ) {
    this.pose = textPose(phrase, textScale);
    Object.freeze(this);
  }

  draw(picture: DisplayList): void {
    picture.add(this.pose, this.x, this.y);
  }
}

export const gameOver = new Caption("GAME OVER", 400, 628);

const player = new Caption("PLAYER", 400, 728);

/** Players are numbered from 0 here, and from 1 on the screen. */
export function drawPlayerName(picture: DisplayList, who: number, withNumber = true): void {
  player.draw(picture);
  if (withNumber) textFont.number(picture, who + 1, player.x + "PLAYER ".length * textFont.advance, player.y);
}
