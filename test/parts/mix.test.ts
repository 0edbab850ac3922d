import { describe, expect, it } from "vitest";
import { Mix } from "../../src/parts/mix.ts";

class Thing {
  constructor(name, cost) {
    this.name = name;
    this.cost = cost;
  }

  move(log) {
    log.push(`${this.name} moves`);
    return this.cost;
  }

  collide(log) {
    log.push(`${this.name} collides`);
  }
}

describe("a mix", () => {
  const [ship, rock, maker] = [new Thing("ship", 30), new Thing("rock", 12), new Thing("maker", 0)];
  const mix = new Mix({ move: [maker, ship, rock], collide: [rock, ship] });

  it("serves each phase's members, in that phase's own order", () => {
    const log = [];
    mix.serve.move(log);
    mix.serve.collide(log);
    expect(log).toEqual(["maker moves", "ship moves", "rock moves", "rock collides", "ship collides"]);
  });

  it("adds up what its members cost, and takes no answer as free", () => {
    expect(mix.serve.move([])).toBe(42);
    expect(mix.serve.collide([])).toBe(0);
  });
});
