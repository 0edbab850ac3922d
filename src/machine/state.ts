type Holder = Record<string, unknown> & { restored?: () => void };

export interface SavedState {
  readonly values: readonly unknown[];
  readonly memory: Uint8Array;
}

/**
 * Saves and restores everything that can be reached from a root, so that a new field needs no second edit.
 *
 * State is the numbers, booleans and strings in fields and arrays, and the contents of typed arrays. Three rules follow:
 * - A field that holds an object or function is wiring: it is set once, and no array changes its length.
 * - A frozen object is constant, and is passed over with all that it holds.
 * - A `#private` field is a cache. Its owner can have a `restored()` method, which is called after each restore.
 */
export class State {
  private readonly holders: Holder[] = [];
  private readonly keys: (string | number)[] = [];
  private readonly memories: Uint8Array[] = [];
  private readonly listeners: Holder[] = [];
  private bytes = 0;

  constructor(root: object) {
    const parts = new Set([root]);
    for (const part of parts) {
      if (ArrayBuffer.isView(part)) {
        this.memories.push(new Uint8Array(part.buffer, part.byteOffset, part.byteLength));
        this.bytes += part.byteLength;
      } else if (!Object.isFrozen(part)) {
        this.walk(part as Holder, parts);
      }
    }
  }

  save(): SavedState {
    const { holders, keys } = this;
    const values = new Array(keys.length);
    for (let i = 0; i < keys.length; i++) values[i] = holders[i][keys[i]];
    const memory = new Uint8Array(this.bytes);
    let at = 0;
    for (const part of this.memories) {
      memory.set(part, at);
      at += part.length;
    }
    return { values, memory };
  }

  load({ values, memory }: SavedState): void {
    const { holders, keys } = this;
    for (let i = 0; i < keys.length; i++) {
      // Writing a field that never changes would stop the engine treating it as a constant.
      if (holders[i][keys[i]] !== values[i]) holders[i][keys[i]] = values[i];
    }
    let at = 0;
    for (const part of this.memories) {
      part.set(memory.subarray(at, at + part.length));
      at += part.length;
    }
    for (const listener of this.listeners) listener.restored?.();
  }

  private walk(holder: Holder, parts: Set<object>): void {
    if (holder.restored) this.listeners.push(holder);
    for (const [key, value] of Object.entries(holder)) {
      if (typeof value === "object" && value !== null) parts.add(value);
      else if (typeof value !== "function") {
        this.holders.push(holder);
        this.keys.push(Array.isArray(holder) ? Number(key) : key);
      }
    }
  }
}
