export type InvadersSwitches = {
  readonly lives: 3 | 4 | 5 | 6;
  readonly bonusAt: 1000 | 1500;
  readonly coinInfo: boolean;
};
