/** The prices of the referee's steps. A pair is [player 1 up, player 2 up]. */

export const trigger = {
  cannonHit: { before: 17, yes: 31, no: 47 },
  cannonAbsent: { yes: 22, no: 16 },
  shotInUse: { yes: 28, no: 0 },
  buttonMoved: { before: 120, yes: 0, no: 38 },
  pressed: { yes: 39, no: 55 },
  fire: { after: 36 },
  demoFire: { outcome: { next: 158, wrapped: 165 } },
} as const;

export const judge = {
  held: { yes: 31, no: 0 },
  notFlying: { yes: 43, no: 37 },
  atTop: { yes: 42, no: 35 },
  struckNothing: { yes: 28, no: 0 },
  atSaucer: { yes: 81, no: 0 },
  saucerHit: { after: 47 },
  belowFleet: { yes: 107, no: 0 },
  findRow: { after: 210 },
  findColumn: { after: 75 },
  hold: { after: 122 },
  killed: { yes: 0, no: 7 },
  inGame: { yes: 83, no: 212 },
  award: { outcome: { 10: 267, 20: 284, 30: 293 } },
  startExplosion: { after: 261 },
  stampExplosion: { yes: 152, no: 140 },
  timeExplosion: { after: 23 },
  miss: { after: 57 },
} as const;

/** Finding the row costs this much more while the fleet's origin is above the bottom of the screen. */
export const originOnScreen = 14;

export const edgeScan = {
  pickBumper: 71,
  feel: 0,
  turn: { outcome: { not: 21, left: 121, right: 174, rightAlone: 183 } },
} as const;

export const referee = {
  amplifierOn: 47,
  judge: 34,
  countInvaders: { before: 79, after: 5 },
  takeCensus: { outcome: { one: 55, other: 31 } },
  pointsPending: { before: [72, 86], yes: 0, no: 28 },
  addPoints: 128,
  showScore: 51,
  nobodyLeft: { before: 27, yes: 0, no: 0 },
  findReload: {
    outcome: [
      [144, 158],
      [190, 204],
      [236, 250],
      [282, 296],
      [307, 321],
    ],
  },
  setReload: { after: 23 },
  bonusPaid: { yes: [104, 113], no: 0 },
  earlyBonus: 7,
  bonusEarned: { yes: [301, 324], no: [214, 237] },
  addCannon: { after: 72 },
  cannonCount: 76,
  chimeOn: [112, 121],
  fewInvaders: { yes: 49, no: 48 },
  hurryBombs: { after: 23 },
  shotIdle: { before: 17, yes: 47, no: 47 },
  cannonHit: { before: 17, yes: 64, no: 40 },
  beatOwed: { before: 17, yes: 0, no: 27 },
  settleBeat: { after: 189 },
  chimeOver: { yes: 42, no: 31 },
  saucerOnScreen: { before: 37, yes: 26, no: 38 },
  saucerHit: { yes: 22, no: 33 },
  passEnds: 10,
} as const;

export const perReserveCannon = 25;
export const perTempo = 37;
export const notesWrapped = 7;
