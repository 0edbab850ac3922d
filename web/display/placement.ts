import type { Rectangle } from "../../src/hardware/monitor.ts";

/**
 * The largest place for a picture in the middle of `room`, in device pixels.
 * With `wholePixels` every game pixel is the same size, provided that there is room for one device pixel each.
 */
export function placement(picture: Rectangle, room: Rectangle, wholePixels: boolean): Rectangle {
  // Layout gives sizes to a 64th of a pixel, so a room that is just right can measure a hair short.
  const largest = Math.min(Math.round(room.width) / picture.width, Math.round(room.height) / picture.height);
  const scale = wholePixels && largest >= 1 ? Math.floor(largest) : largest;
  const width = Math.max(1, Math.round(picture.width * scale));
  const height = Math.max(1, Math.round(picture.height * scale));
  return {
    x: Math.round(room.x + (room.width - width) / 2),
    y: Math.round(room.y + (room.height - height) / 2),
    width,
    height,
  };
}
