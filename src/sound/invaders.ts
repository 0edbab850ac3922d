import { Sound } from "../invaders/sounds.ts";
import { type Circuit, type Circuits, type Curve, repeatedSlide, slide, steady, warble, when } from "./circuit.ts";
import { chance, noise, square, triangle } from "./waves.ts";

// Each level is an RMS, relative to the march's, over the RMS that the circuit's filtered wave has.
const triangleRms = Math.sqrt(1 / 3);

function marchNote(hertz: number, index: number): Circuit {
  const cutoff = 80;
  const quarterCycle = (Math.PI * cutoff) / (2 * hertz); // in time constants of the filter
  return {
    drive: when(Sound.note, index + 1),
    wave: square,
    pitch: steady(hertz),
    filters: [{ pass: "low", hertz: cutoff }],
    level: 1 / Math.sqrt(1 - Math.tanh(quarterCycle) / quarterCycle),
    fall: 0.02,
  };
}

const saucerPeriod = warble(1 / 4000, 1 / 800, 7.2);

const saucer: Circuit = {
  drive: when(Sound.saucer),
  wave: square,
  pitch: (seconds, latch) => 1 / saucerPeriod(seconds, latch),
  level: 0.46,
};

const roughness = { depth: 0.2, changesPerSecond: 700 };

const shot: Circuit = {
  drive: when(Sound.shot),
  wave: triangle,
  pitch: (seconds) => 2800 * (1 + roughness.depth * chance(Math.floor(seconds * roughness.changesPerSecond))),
  level: 0.04 / triangleRms,
  envelope: (seconds) => (seconds < 0.6 ? 1 : 0),
  fall: 0.04,
};

const invaderHit: Circuit = {
  drive: when(Sound.invaderHit),
  wave: triangle,
  pitch: repeatedSlide(2100, 150, 0.083),
  level: 0.13 / triangleRms,
  envelope: slide(1, 0, 0.34),
  oneShot: true,
};

const rumble = { drawsPerSecond: 8000, cutoff: 150 };

const cannonHit: Circuit = {
  drive: when(Sound.cannonHit),
  wave: noise,
  pitch: steady(rumble.drawsPerSecond),
  filters: [{ pass: "low", hertz: rumble.cutoff }],
  level: 0.45 / Math.sqrt((Math.PI * rumble.cutoff) / rumble.drawsPerSecond),
  fall: 0.7,
};

const saucerHit: Circuit = {
  drive: when(Sound.saucerHit),
  wave: triangle,
  pitch: warble(100, 1500, 6),
  level: 0.2 / triangleRms,
  rise: 0.1,
  fall: 0.7,
};

const beep = { first: 0.16, on: 0.102, off: 0.033 };
const beeps: Curve = (seconds) =>
  seconds < beep.first || (seconds - beep.first) % (beep.off + beep.on) > beep.off ? 1 : 0;

const bonus: Circuit = { drive: when(Sound.bonus), wave: square, pitch: steady(480), level: 0.11, envelope: beeps };

export const invaders: Circuits = {
  circuits: [...[62, 53, 50, 46].map(marchNote), saucer, shot, invaderHit, cannonHit, saucerHit, bonus],
  fullScale: 4.5,
  amplifier: Sound.amplifier,
};
