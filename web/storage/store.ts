import * as v from "valibot";
import { InputError } from "../../src/machine/input-error.ts";
import { checkShape, parseJson } from "../../src/machine/json.ts";

const version = 1;
const envelope = v.object({ version: v.number(), data: v.optional(v.unknown()) });

/** One record of the saved data. Each has its own key, so that damage to one, or another tab, leaves the rest alone. */
export interface Slot<T> {
  readonly key: string;
  /** Throws an InputError if the data makes no sense. */
  check(data: unknown): T;
}

export type Shelf = Pick<Storage, "getItem" | "setItem" | "removeItem">;

/** The browser's storage. What the browser will not keep is kept in memory, for as long as the page is open. */
export class Store {
  /** These records stand in for the browser's. Null is one that was removed. */
  private readonly memory = new Map<string, string | null>();
  private readonly told = new Set<string>();

  /** `shelf` is a function, since even naming `localStorage` can throw. */
  constructor(
    private readonly shelf: () => Shelf,
    private readonly tell: (message: string) => void,
  ) {}

  read<T>(slot: Slot<T>): T | undefined {
    const text = this.get(slot.key);
    if (text === null) return undefined;
    try {
      const record = checkShape(envelope, parseJson(text));
      if (record.version <= version) return slot.check(record.data);
      this.memory.set(slot.key, null);
      this.tellOnce("Some saved data is from a newer Coinop. It is left as it is, and changes to it will not be kept.");
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.setAside(slot.key, text);
    }
    return undefined;
  }

  /** Without data, removes the record. */
  write(slot: Slot<unknown>, data: unknown): void {
    // Reading first saves what cannot be read from being overwritten.
    this.read(slot);
    this.put(slot.key, data === undefined ? null : JSON.stringify({ version, data }));
  }

  private setAside(key: string, text: string): void {
    let copy = 1;
    while (this.get(`${key}:unreadable-${copy}`) !== null) copy++;
    this.tellOnce("Some saved data could not be read, and has been set aside.");
    if (!this.put(`${key}:unreadable-${copy}`, text)) this.memory.set(key, null);
    this.put(key, null);
  }

  private get(key: string): string | null {
    const remembered = this.memory.get(key);
    if (remembered !== undefined) return remembered;
    try {
      return this.shelf().getItem(key);
    } catch {
      this.refused();
      return null;
    }
  }

  /** Answers whether the browser has it. */
  private put(key: string, text: string | null): boolean {
    try {
      if (!this.memory.has(key)) {
        if (text === null) this.shelf().removeItem(key);
        else this.shelf().setItem(key, text);
        return true;
      }
    } catch {
      this.refused();
    }
    this.memory.set(key, text);
    return false;
  }

  private refused(): void {
    this.tellOnce("This browser's storage is blocked or full, so scores and settings will not be kept.");
  }

  private tellOnce(message: string): void {
    if (!this.told.has(message)) this.tell(message);
    this.told.add(message);
  }
}
