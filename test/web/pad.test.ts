import fc from "fast-check";
import { expect, test } from "vitest";
import { actions } from "../../web/input/actions.ts";
import { actionOf, factoryBindings, rebind } from "../../web/input/bindings.ts";
import { Pad } from "../../web/input/pad.ts";

const state = (axes, down = [], count = 12, mapping = "") => ({
  mapping,
  axes,
  buttons: Array.from({ length: count }, (_, i) => ({ pressed: down.includes(i) })),
});
const actionsOf = (inputs) => inputs.map((input) => actionOf(factoryBindings.pad, input));

test("a pad that nobody touches does nothing, wherever its axes rest", () => {
  const resting = fc.oneof(fc.constantFrom(3.29, 1.29, -1, 1, 0.004), fc.double({ min: -0.3, max: 0.3, noNaN: true }));
  fc.assert(
    fc.property(fc.array(resting, { maxLength: 10 }), (axes) => {
      const pad = new Pad();
      for (let poll = 0; poll < 20; poll++) expect(pad.read(state(axes))).toEqual([]);
    }),
  );
});

test("a stick, and a d-pad on axes 6 and 7, work unconfigured", () => {
  const pad = new Pad();
  const centred = Array(8).fill(0.004);
  const pushing = (axis, value) => actionsOf(pad.read(state(centred.with(axis, value))));
  pad.read(state(centred));
  expect([pushing(0, -0.8), pushing(6, 1), pushing(7, -1), pushing(0, 0.4)]).toEqual([
    ["left"],
    ["right"],
    ["thrust"],
    [],
  ]);
});

test("a hat switch that idles at 3.29 is a d-pad", () => {
  const pad = new Pad();
  const readings = [3.29, -1, -0.714, 0.714, 3.29].map((value) => actionsOf(pad.read(state([value]))));
  expect(readings).toEqual([[], ["thrust"], ["thrust", "right"], ["left"], []]);
});

test("a stick that was pushed when the pad was first seen works once it has been let go", () => {
  const pad = new Pad();
  for (const value of [-1, ...Array(10).fill(0)]) pad.read(state([value]));
  expect(pad.read(state([-1]))).toEqual(["a0-"]);
});

test("a trigger that passes through its middle is still at rest when it comes back", () => {
  const pad = new Pad();
  expect([-1, 0, 1, 0, -1].map((value) => pad.read(state([value])))).toEqual([[], [], ["a0+"], [], []]);
});

test("Start on an Xbox pad that the browser has not mapped is Start", () => {
  expect(actionsOf(new Pad().read(state(Array(8).fill(0), [7], 11)))).toEqual(["play"]);
});

test("however keys are rebound, the last one works its action and no key works two", () => {
  const key = fc.constantFrom("KeyA", "KeyP", "KeyZ", "Space", "Enter");
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom(...actions), fc.nat(1), key)), (changes) => {
      let layout = factoryBindings.keyboard;
      for (const [action, place, input] of changes) {
        layout = rebind(layout, action, place, input);
        const bound = Object.values(layout).flat();
        expect(actionOf(layout, input)).toBe(action);
        expect(new Set(bound).size).toBe(bound.length);
      }
    }),
  );
});
