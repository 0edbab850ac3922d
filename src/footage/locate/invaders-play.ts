import { Framebuffer } from "../../hardware/framebuffer.ts";
import type { Rectangle } from "../../hardware/monitor.ts";
import { screenSize } from "../../invaders/canvas.ts";
import { cell } from "../fleet/figures.ts";
import { cannonRow } from "../fleet/lookalikes.ts";
import { readFleet } from "../fleet.ts";
import type { Fit } from "../geometry.ts";
import { lightIn, survey } from "./layout.ts";
import type { Plate } from "./plate.ts";

// Signs of a game in play, for footage that has too little lettering to go by.

export const playfield = { x: 0, y: 0, ...screenSize };
/** Levels of light that noise may add to an empty square. */
const noise = 12;
/** A pixel with this share of the brightest one's light is lit. Overlays dim some. */
const litShare = 0.4;
/** A cannon has about half the light of a shield. */
const cannonShare = 1 / 3;
/** A cell slid along the row is bright at about as many places as the cannon is wide. */
const cannonPlaces = { least: 4, most: 24 };

export function isMostlyDark(plate: Plate, fit: Fit): boolean {
  return survey(plate, fit, playfield, cell.height, noise).empty > 0.5;
}

/** Whether the cannon's row has one bright thing of about its width in it. */
export function hasCannon(plate: Plate, fit: Fit, shields: readonly Rectangle[]): boolean {
  const least = cannonShare * Math.max(...shields.map((shield) => lightIn(plate, fit, shield)));
  let places = 0;
  for (let x = 0; x + cell.width <= playfield.width; x++) {
    if (lightIn(plate, fit, { x, y: cannonRow, width: cell.width, height: cell.height }) > least) places++;
  }
  return places >= cannonPlaces.least && places <= cannonPlaces.most;
}

export function invadersIn(plate: Plate, fit: Fit): number {
  const { width, height } = playfield;
  const lights = new Uint8Array(width * height).map((_, at) =>
    lightIn(plate, fit, { x: at % width, y: Math.floor(at / width), width: 1, height: 1 }),
  );
  const least = litShare * lights.reduce((most, light) => Math.max(most, light));
  const screen = new Framebuffer(width, height);
  for (let at = 0; at < lights.length; at++) if (lights[at] > least) screen.light(at % width, Math.floor(at / width));
  return readFleet(screen).alive;
}
