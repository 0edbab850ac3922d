/** The prices of the steps of each sequence. A pair is [player 1 up, player 2 up]. */

export const powerOn = {
  panel: { before: 10098, after: 98 },
  firstEvent: 0,
} as const;

export const title = {
  animatedPlay: { before: 71, yes: 0, no: 0 },
  name: 54,
  tableHeading: { before: 61, after: 30 },
  portrait: { before: 177, after: 30 },
  portraitsEnd: 66,
  value: { before: 183, after: 30 },
  pause: 57,
  animated: { before: 27, yes: 0, no: 0 },
  rubOutCarrier: 34,
  wipe: { before: 17, after: 27 },
  noReserve: { yes: 0, no: 0 },
  takeCannon: 81,
} as const;

export const walk = {
  setOff: 579,
  walking: { lap: 37, after: 0 },
  arrive: { after: 54 },
} as const;

export const demo = {
  shields: { before: 16485, after: 7 },
  ground: 60,
  judge: 51,
  secretArmed: { before: 37, yes: 0, no: 0 },
  armSecret: { yes: 47, no: 35 },
  secretAsked: { yes: 66, no: 35 },
  cannonHit: { before: 27, yes: 40, no: 40 },
  burning: { before: 34, lap: 57, after: 44 },
} as const;

export const coinScreen = {
  pause: 13,
  wipe: 27,
  insertCoin: { before: 44, after: 30 },
  misspelt: { yes: 34, no: 0 },
  players: { before: 188, after: 44 },
  onePlayerPrice: 210,
  twoPlayerPrice: { before: 213, after: 87 },
  animated: { before: 30, yes: 0, no: 0 },
  stageBomb: 755,
  bombFalling: { lap: 30, after: 30 },
  bombBursting: { lap: 30, after: 68 },
  lastWipe: 53,
  silence: { after: 108 },
} as const;

export const startScreen = {
  credits: 121,
  creditLabel: 47,
  wipe: 17,
  push: 44,
  oneCredit: { yes: 72, no: 72 },
  onlyStart1: { yes: 72, no: 27 },
  start2: { before: 7, yes: 79, no: 0 },
  start1: { yes: 87, no: 52 },
} as const;

export const newGame = {
  credits: 63,
  clearScores: 26,
  score1: 111,
  score2: 95,
  gameOn: 69,
  panel: 62,
  twoPlayers: { before: 14560, yes: 11, no: 32 },
  takeCannon: 11039,
} as const;

export const prompt = {
  play: 61,
  player2: { yes: 51, no: 45 },
  startBlinking: { after: 20 },
  blinking: { yes: 0, no: 45 },
  blinkedOff: { yes: [100, 110], no: [169, 183] },
  blinked: 10,
  endShow: { after: 21 },
} as const;

export const enter = {
  ground: 47,
  shields: [58, 68],
  player2: { yes: 47, no: 10 },
  placeFleet: { outcome: { usualStep: 259, otherStep: 264 } },
} as const;

export const waveCleared = {
  hitAlready: { before: 34, yes: 40, no: 47 },
  startPause: { after: 13 },
  pausing: { yes: 39, no: 0 },
  hitMeanwhile: { yes: 40, no: 40 },
  awaitTakeover: { lap: 1, after: 0 },
  wipe: 62,
  nextWave: { after: [16668, 16688] },
} as const;

export const perStartingHeight = 20;

export const cannonLost = {
  lastCannon: { before: 161, yes: 65, no: [85, 76] },
  otherStillIn: { yes: 27, no: 0 },
  twoPlayers: { yes: 0, no: 0 },
  takeCannon: { before: 17, after: 34 },
} as const;

export const changePlayers = {
  swap: { after: [22139, 22153] },
  wipe: 67,
  takeCannon: { before: 17, after: 10 },
} as const;

export const invasion = {
  hitCannon: { after: 17 },
  judge: 17,
  cannonHitOn: 24,
  stillBurning: { before: 17, yes: 40, no: 40 },
  emptyRack: 81,
  cannonCount: 75,
  cannonHitOff: { before: 34, after: 10 },
} as const;

export const playerOut = {
  newHighScore: { before: [176, 199], yes: 0, no: 0 },
  beaten: { outcome: { far: 51, close: 48 } },
  showHighScore: 102,
  notBeaten: { outcome: { far: 10, close: 17 } },
  twoPlayers: { before: 27, yes: 44, no: 0 },
  playerNumber: [66, 73],
  otherStillIn: { before: [85, 76], yes: 10, no: 0 },
  gameOver: 44,
  wipe: 17,
  gameOff: { before: 51, after: 37 },
} as const;
