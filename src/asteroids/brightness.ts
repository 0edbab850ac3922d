/** How brightly the beam draws each thing, out of 15. */
export const Brightness = Object.freeze({
  fullStop: 4,
  text: 7,
  rock: 7,
  explosion: 7,
  scoreOfPlayerUp: 9,
  ship: 12,
  saucer: 12,
  missile: 15,
});
