import { Brightness } from "./brightness.ts";
import { Font, textFont, textPose, textScale } from "./lettering.ts";
import { shipScale } from "./shapes.ts";
import type { Stage } from "./stage.ts";

const layout = { scoreY: 876, scoreX: [100, 768], bestX: 480, livesY: 852, livesX: [160, 828], lifeWidth: 16 };
/** More would be off the screen. */
const mostLivesDrawn = 56;

const smallFont = new Font(1);
const brightFont = new Font(textScale, Brightness.scoreOfPlayerUp);
const reserveShip = textPose("reserve-ship", shipScale);

/** In a game for two, the score of the player who is up is brighter, and blinks while that player's ship is due. */
function drawPlayer({ picture, players, clock }: Stage, player: number, shipIsDue: boolean): void {
  const singledOut = players.inGame && players.count === 2 && players.up === player;
  if (!(singledOut && shipIsDue && clock.blink(16))) {
    const font = singledOut ? brightFont : textFont;
    font.score(picture, players.scores[player], layout.scoreX[player], layout.scoreY);
  }
  const lives = Math.min(players.lives[player], mostLivesDrawn);
  for (let i = 0; i < lives; i++) picture.add(reserveShip, layout.livesX[player] + i * layout.lifeWidth, layout.livesY);
}

export function drawScoreboard(stage: Stage, best: number, shipIsDue: boolean): void {
  const { picture, players } = stage;
  drawPlayer(stage, 0, shipIsDue);
  smallFont.score(picture, best, layout.bestX, layout.scoreY);
  if (!players.inGame || players.count === 2) drawPlayer(stage, 1, shipIsDue);
}
