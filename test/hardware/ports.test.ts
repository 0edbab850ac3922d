import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Control, Controls, controlsNamed, namesOfControls } from "../../src/hardware/controls.ts";
import { SoundLatch, soundLines } from "../../src/hardware/sound-latch.ts";

describe("the controls", () => {
  it("hold any mix of buttons at once", () => {
    const controls = new Controls();
    controls.held = Control.left | Control.fire;
    expect([Control.left, Control.fire, Control.right].map((one) => controls.isHeld(one))).toEqual([true, true, false]);
  });

  it("go to names and back", () => {
    expect(namesOfControls(Control.fire | Control.coin)).toEqual(["coin", "fire"]);
    fc.assert(fc.property(fc.nat(255), (held) => controlsNamed(namesOfControls(held)) === held));
  });
});

describe("the sound latch", () => {
  const lines = soundLines({ shot: 1, note: 3, rumble: 4 });

  it("keeps each line's level apart from the others", () => {
    const write = fc.tuple(fc.constantFrom("shot", "note", "rumble"), fc.nat(40));
    fc.assert(
      fc.property(fc.array(write), (writes) => {
        const latch = new SoundLatch();
        const levels = { shot: 0, note: 0, rumble: 0 };
        for (const [name, level] of writes) {
          latch.set(lines[name], level);
          levels[name] = level % { shot: 2, note: 8, rumble: 16 }[name];
        }
        expect(Object.values(lines).map((line) => latch.get(line))).toEqual(Object.values(levels));
      }),
    );
  });

  it("can be silenced at once", () => {
    const latch = new SoundLatch();
    latch.set(lines.note, 4);
    latch.silence();
    expect(latch.get(lines.note)).toBe(0);
  });
});
