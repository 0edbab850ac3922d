/** The things that the foreground can be doing. It starts with `powerOn`. */
export type Sequence =
  | "powerOn"
  | "title"
  | "demo"
  | "coinScreen"
  | "startScreen"
  | "newGame"
  | "prompt"
  | "enter"
  | "referee"
  | "waveCleared"
  | "cannonLost"
  | "changePlayers"
  | "invasion"
  | "playerOut";
