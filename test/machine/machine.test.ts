import { describe, expect, it } from "vitest";
import { Control, createMachine, framesPerSecond, InputError, Replay } from "../../src/index.ts";
import { cabinets } from "../../src/machine/games.ts";
import { everyRuleSet, randomPlay } from "../../src/machine/random-play.ts";

describe("createMachine", () => {
  it.each([
    ["invaders", 224, 256, 59.542],
    ["asteroids", 1024, 1024, 61.523],
  ])("gives %s a screen of %i by %i, at %f frames a second", (game, width, height, rate) => {
    expect(createMachine(game).screen).toMatchObject({ width, height });
    expect(framesPerSecond(game)).toBeCloseTo(rate, 3);
  });

  it("numbers frames from 0", () => {
    const machine = createMachine("invaders");
    machine.step(Control.fire);
    expect([machine.observe().frame, machine.frames]).toEqual([0, 1]);
  });

  it("has the factory's switches for those left out", () => {
    const { switches } = createMachine("invaders", { switches: { bonusAt: 1000 } });
    expect(switches).toEqual({ lives: 3, bonusAt: 1000, coinInfo: true });
    expect(createMachine("asteroids").switches.rules).toBe("house");
  });

  it.each([
    ["invader", {}, 'there is no game "invader"; the games are invaders, asteroids'],
    ["toString", {}, "there is no game"],
    ["invaders", { switches: { life: 3 } }, 'no switch "life"; its switches are lives, bonusAt, coinInfo'],
    ["invaders", { switches: { lives: 7 } }, "switch lives cannot be 7; it takes 3, 4, 5, 6"],
    ["invaders", { roms: new Uint8Array(40) }, "not a Coinop ROM image"],
    ["invaders", { roms: "roms/invaders.rom" }, 'roms takes the bytes of a ROM image, not "roms/invaders.rom"'],
    ["invaders", { roms: cabinets.asteroids.builtInRoms }, "these ROMs are for asteroids, not invaders"],
    ["invaders", { highScores: [{ score: 15, initials: "" }] }, "a multiple of 10"],
    ["invaders", { highScores: [{ score: 50, initials: "ZED" }] }, 'invaders takes no initials, but found "ZED"'],
    ["invaders", { lives: 5 }, 'there is no option "lives"; the options are switches, roms, highScores'],
  ])("refuses %s with %j", (game, options, message) => {
    expect(() => createMachine(game, options)).toThrow(message);
    expect(() => createMachine(game, options)).toThrow(InputError);
  });

  it.each([["fire"], [["left"]], [256]])("refuses to step with %j for controls", (controls) => {
    expect(() => createMachine("invaders").step(controls)).toThrow("step takes controls joined with |");
  });

  it("takes a high score without initials, as a recording does", () => {
    expect(createMachine("invaders", { highScores: [{ score: 50 }] }).highScores()).toEqual([
      { score: 50, initials: "" },
    ]);
  });

  it("refuses a snapshot that has been through JSON, and stays as it was", () => {
    const machine = createMachine("invaders");
    const stored = JSON.stringify(machine.snapshot());
    machine.step();
    expect(() => machine.restore(JSON.parse(stored))).toThrow("snapshots live in memory only");
    expect(machine.frames).toBe(1);
  });

  it("keeps observations as they were when the machine runs on", () => {
    const replay = new Replay(randomPlay("invaders", 4000, 1));
    const kept = replay.runTo(2000).observe();
    const text = JSON.stringify(kept);
    replay.runTo().observe();
    expect(JSON.stringify(kept)).toBe(text);
  });
});

describe.each(everyRuleSet)("$game $switches", ({ game, switches }) => {
  it("runs the same whether or not anyone looks", () => {
    const recording = randomPlay(game, 6000, 8, switches);
    const watched = new Replay(recording);
    while (!watched.finished) {
      watched.step();
      const { machine } = watched;
      void [machine.screen, machine.vectors, machine.observe(), machine.outlines()];
    }
    const unwatched = new Replay(recording).runTo();
    expect(unwatched.observe()).toEqual(watched.machine.observe());
    expect(Buffer.compare(unwatched.screen.bands, watched.machine.screen.bands)).toBe(0);
  });
});
