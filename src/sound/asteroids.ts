import { Sound } from "../asteroids/sounds.ts";
import { levelOf, type SoundLine } from "../hardware/sound-latch.ts";
import { type Circuit, type Circuits, slide, steady, warble, when } from "./circuit.ts";
import { noise, pulse, square, triangle } from "./waves.ts";

// Levels are from peak to peak, relative to each other.

const noiseClock = 12_000;

function heartbeat(hertz: number, index: number): Circuit {
  return {
    drive: when(Sound.heartbeat, index + 1),
    wave: square,
    pitch: steady(hertz),
    filters: [{ pass: "low", hertz: 480 }],
    level: 130,
  };
}

/** So little noise gets through the thrust's filters that it takes this gain to span 2 at three standard deviations. */
const thrustMakeUp = 5.5;

const thrust: Circuit = {
  drive: when(Sound.thrust),
  wave: noise,
  pitch: steady(noiseClock),
  filters: [
    { pass: "band", hertz: 90, q: 7.6 },
    { pass: "low", hertz: 160, q: 1 },
  ],
  level: 600 * thrustMakeUp,
  // As long as the band-pass rings.
  fall: 0.05,
};

/** A shot starts `surge` above its last level, and sinks towards that with this time constant. */
function shot(line: SoundLine, from: number, to: number, surge: number, timeConstant: number): Circuit {
  const last = 7;
  return {
    drive: when(line),
    wave: pulse(0.75),
    pitch: slide(from, to, 0.28),
    level: last + surge,
    envelope: (seconds) => (last + surge * Math.exp(-seconds / timeConstant)) / (last + surge),
  };
}

const smallSaucer: Circuit = {
  drive: when(Sound.saucer, 1),
  wave: triangle,
  pitch: warble(750, 1670, 8.25),
  level: 76,
};

const largeSaucer: Circuit = {
  drive: when(Sound.saucer, 2),
  wave: triangle,
  pitch: warble(500, 1420, 5.75),
  level: 76,
};

const loudestExplosion = 15;

const explosion: Circuit = {
  drive: (latch) => levelOf(latch, Sound.explosionVolume) / loudestExplosion,
  wave: noise,
  pitch: (_, latch) => noiseClock / Math.max(levelOf(latch, Sound.explosionDivider), 1),
  filters: [{ pass: "low", hertz: 52 }],
  level: 1000,
};

const extraLife: Circuit = { drive: when(Sound.extraLife), wave: square, pitch: steady(3000), level: 100 };

export const asteroids: Circuits = {
  circuits: [
    ...[81, 87].map(heartbeat),
    thrust,
    shot(Sound.shipShot, 820, 110, 46, 0.081),
    shot(Sound.saucerShot, 830, 630, 42, 0.3),
    smallSaucer,
    largeSaucer,
    explosion,
    extraLife,
  ],
  fullScale: 1800,
};
