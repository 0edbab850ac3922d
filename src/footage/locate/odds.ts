import { type Fit, placed } from "../geometry.ts";
import type { Layout } from "./layout.ts";
import type { Plate } from "./plate.ts";

/** At least this share of the playfield's width, and of its height, must be in the picture. */
const leastInView = 0.3;

/** How much evidence each unusual thing about a capture takes away. The more ways to fit, the more chance fits. */
const costs = { turned: 0.3, mostStretch: 0.4, wholeScreenCutOff: 0.8, speckInPicture: 0.4, illegibleSpeck: 5 };

function stretch({ x, y }: Fit): number {
  return Math.max(x.scale / y.scale, y.scale / x.scale);
}

/** The part of the playfield that is in the picture, in picture pixels, and as shares of the playfield. */
function inView(layout: Layout, plate: Plate, fit: Fit): { area: number; across: number; down: number } {
  const { x, y, width, height } = placed(layout.playfield, fit);
  const across = Math.min(x + width, plate.width) - Math.max(x, 0);
  const down = Math.min(y + height, plate.height) - Math.max(y, 0);
  return { area: across * down, across: across / width, down: down / height };
}

export function isPossible(layout: Layout, plate: Plate, fit: Fit): boolean {
  if (!(Math.min(fit.x.scale, fit.y.scale) >= layout.scales[0] && stretch(fit) <= layout.mostStretch)) return false;
  const { across, down } = inView(layout, plate, fit);
  return across >= leastInView && down >= leastInView;
}

/** 0 for an upright playfield with square pixels that just fills the picture, and more the less a fit is like that. */
export function oddness(layout: Layout, plate: Plate, fit: Fit): number {
  const { area, across, down } = inView(layout, plate, fit);
  const spare = 1 - Math.sqrt(Math.max(area, 0) / (plate.width * plate.height));
  const illegible = Math.max(1 - Math.min(fit.x.scale, fit.y.scale) / layout.scales[1], 0);
  return (
    (plate.rotation === 0 ? 0 : costs.turned) +
    costs.mostStretch * (Math.log(stretch(fit)) / Math.log(layout.mostStretch)) ** 2 +
    costs.wholeScreenCutOff * (1 - across * down) ** 2 +
    costs.speckInPicture * spare ** 2 +
    costs.illegibleSpeck * illegible * spare
  );
}
