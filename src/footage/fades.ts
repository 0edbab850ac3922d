/** One pixel in this many is looked at. It is prime, so that they do not line up in columns. */
const sampling = 7;
/** A picture is part of a fade if one of the next few is brighter than this many times its own light. */
const [picturesAhead, brighter] = [5, 1.05];

export function brightestIn(light: Uint8Array): number {
  let brightest = 0;
  for (let at = 0; at < light.length; at += sampling) if (light[at] > brightest) brightest = light[at];
  return brightest;
}

/** From a picture next to black, goes on by `step` to the first at full brightness. Dim lines drop out in a fade. */
export function pastFade(brightness: readonly number[], picture: number, step: 1 | -1): number {
  const fading = (at: number): boolean => {
    for (let ahead = 1; ahead <= picturesAhead; ahead++) {
      if (brightness[at + step * ahead] > brighter * brightness[at]) return true;
    }
    return false;
  };
  let at = picture;
  while (fading(at)) at += step;
  return at;
}
