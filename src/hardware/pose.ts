/** How one shape is to be drawn, packed into a word of the display list. A mirror is added with `|`. */
export type Pose = number;

const brightnessShift = 8;
const scaleShift = 14;
const fullSize = 1024;

export const Mirror = Object.freeze({
  leftToRight: 1 << 12,
  topToBottom: 1 << 13,
});

/** `shape` is a number below 256, `scale` is below 32 and is kept in 1024ths, and `brightness` is 0 to 15. */
export function pose(shape: number, scale: number, brightness: number): Pose {
  return shape | (brightness << brightnessShift) | (Math.round(scale * fullSize) << scaleShift);
}

/** The same pose for the shape that is `count` further on. */
export function laterShape(first: Pose, count: number): Pose {
  return first + count;
}

export function unpack(packed: Pose): { shape: number; scaleX: number; scaleY: number; brightness: number } {
  const scale = (packed >> scaleShift) / fullSize;
  return {
    shape: packed & 255,
    scaleX: packed & Mirror.leftToRight ? -scale : scale,
    scaleY: packed & Mirror.topToBottom ? -scale : scale,
    brightness: (packed >> brightnessShift) & 15,
  };
}
