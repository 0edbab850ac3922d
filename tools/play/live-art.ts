import { type FSWatcher, statSync, watch } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { loadRoms } from "../../src/art/rom-set.ts";
import { withFile } from "../../src/files/system-error.ts";
import { InputError } from "../../src/machine/input-error.ts";
import type { Served } from "../../web/served.ts";

/** An editor saves in several steps. They are over when nothing has changed for this many milliseconds. */
const settling = 100;

/** A ROM image or art folder that is built again whenever it changes. Art that does not build leaves the last that did. */
export class LiveArt {
  served: Served = {};
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly path: string,
    private readonly changed: () => void,
  ) {
    withFile("read", path, () => statSync(path));
    this.build();
  }

  /** Keeps the process alive from here on. */
  follow(): void {
    const whole = resolve(this.path);
    const watchInside = (): FSWatcher | undefined =>
      statSync(whole, { throwIfNoEntry: false })?.isDirectory() ? watch(whole, () => this.buildSoon()) : undefined;
    let inside = watchInside();
    // A file or folder that is replaced, and not written to, is seen only from the folder above.
    watch(dirname(whole), (_, name) => {
      if (name !== basename(whole)) return;
      inside?.close();
      inside = watchInside();
      this.buildSoon();
    });
  }

  private buildSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      const before = JSON.stringify(this.served);
      this.build();
      if (JSON.stringify(this.served) !== before) this.changed();
    }, settling);
  }

  private build(): void {
    try {
      this.served = { roms: [...loadRoms(this.path)] };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      console.error(`coinop: ${error.message}`);
      this.served = { roms: this.served.roms, error: error.message };
    }
  }
}
