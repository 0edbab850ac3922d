type Point = [x: number, y: number];

/** 0 attract screens, 1 the demo, 2 the start screen, 3 an interlude in a game, 4 play. */
export type InvadersMode = 0 | 1 | 2 | 3 | 4;

/** One line of an Invaders trace. The fields from `fleet` to `saucer` are null unless the mode is 1 or 4. */
export interface InvadersObservation {
  frame: number;
  mode: InvadersMode;
  credits: number;
  scores: [player1: number, player2: number];
  high: number;
  /** Who is up (1 or 2), with that player's wave and spare cannons. Null unless the mode is 4. */
  player: number | null;
  wave: number | null;
  reserve: number | null;
  /** The place of the bottom left invader, alive or not. Null when none is alive. */
  fleet: Point | null;
  /** One number a row, from the bottom; bit c is set if column c is alive. */
  invaders: number[] | null;
  explosion: Point | null;
  cannon: [x: number, hit: number] | null;
  shot: [x: number, y: number, bursting: number] | null;
  /** Rolling, plunger and squiggly. */
  bombs: ([x: number, y: number, ending: number] | null)[] | null;
  saucer: [x: number, hit: number] | null;
  /** The march note, 1 to 4, or 0. */
  note: number;
  /** The sum of saucer 1, shot 2, cannon hit 4, invader hit 8, bonus 16 and saucer hit 32. */
  sounds: number;
  /** CRC-32 of the picture: rows from the top, leftmost pixel in the high bit. */
  screen: number;
}
