import type { SoundLatch } from "../hardware/sound-latch.ts";
import type { Bomb } from "./bomb.ts";
import type { InvadersMode, InvadersObservation } from "./observation.ts";
import { Sound } from "./sounds.ts";
import type { Status } from "./status.ts";
import type { World } from "./world.ts";

export const Mode = { attract: 0, demo: 1, startScreen: 2, interlude: 3, play: 4 } as const;

/** A trace gives the lines below the amplifier's just as the latch has them. */
const tracedLines = Sound.amplifier.mask - 1;

function modeOf({ gameOn, running, show }: Status): InvadersMode {
  if (gameOn) return running ? Mode.play : Mode.interlude;
  if (!running) return Mode.startScreen;
  return show === "demo" ? Mode.demo : Mode.attract;
}

export function fieldIsLive(status: Status): boolean {
  return status.running && (status.gameOn || status.show === "demo");
}

function observeBomb({ active, x, y, ending }: Bomb): [number, number, number] | null {
  return active ? [x, y, Number(ending)] : null;
}

export function observe(world: World, latch: SoundLatch, frame: number, screen: number): InvadersObservation {
  const { status, players, fleet, explosion, cannon, shot, barrage, saucer } = world;
  const { formation, wave, reserve } = players.up;
  const mode = modeOf(status);
  const inPlay = mode === Mode.play;
  const live = fieldIsLive(status);
  const audible = latch.get(Sound.amplifier) === 1;
  const bursting = shot.state === "bursting";
  return {
    frame,
    mode,
    credits: world.coinSlot.credits,
    scores: [players.both[0].score, players.both[1].score],
    high: players.highScore,
    player: inPlay ? players.upIndex + 1 : null,
    wave: inPlay ? wave : null,
    reserve: inPlay ? reserve : null,
    fleet: live && formation.living > 0 ? [fleet.x, fleet.y] : null,
    invaders: live ? formation.byRow() : null,
    explosion: live && shot.state === "held" ? [explosion.x, explosion.y] : null,
    cannon: live && !cannon.absent ? [cannon.x, Number(cannon.hit)] : null,
    shot: live && (bursting || shot.state === "flying") ? [shot.x, shot.y, Number(bursting)] : null,
    bombs: live ? [observeBomb(barrage.rolling), observeBomb(barrage.plunger), observeBomb(barrage.squiggly)] : null,
    saucer: live && saucer.onScreen ? [saucer.x, Number(saucer.hit)] : null,
    note: audible ? latch.get(Sound.note) : 0,
    sounds: audible ? latch.value & tracedLines : 0,
    screen,
  };
}
