import fc from "fast-check";
import { expect, test } from "vitest";
import { placement } from "../../web/display/placement.ts";

const picture = { x: 0, y: 0, width: 224, height: 256 };
const length = fc.integer({ min: 256, max: 5000 });

test("a picture of whole pixels is as large as its room allows, and starts on a device pixel", () => {
  fc.assert(
    fc.property(fc.double({ min: 0, max: 500, noNaN: true }), length, length, (x, width, height) => {
      const place = placement(picture, { x, y: 0, width, height }, true);
      const scale = place.width / picture.width;
      expect([place.x, place.y, scale].every(Number.isInteger)).toBe(true);
      expect(place.height).toBe(scale * picture.height);
      expect(place.width <= width && place.height <= height).toBe(true);
      expect(place.width + picture.width > width || place.height + picture.height > height).toBe(true);
    }),
  );
});

test("a room too small for one device pixel each still shows the whole picture", () => {
  expect(placement(picture, { x: 0, y: 0, width: 112, height: 500 }, true)).toMatchObject({ width: 112, height: 128 });
});
