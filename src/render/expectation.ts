import { linesOf } from "../files/lines.ts";
import { InputError, naming } from "../machine/input-error.ts";
import type { Machine } from "../machine/machine.ts";
import { differences } from "../machine/trace.ts";

const longestValue = 400;

const shortened = (text: string): string => (text.length > longestValue ? `${text.slice(0, longestValue)}...` : text);

/** Holds a run to a trace, line by line, until they first differ. */
export class Expectation {
  /** The first difference, in words. */
  complaint: string | undefined;
  /** The trace has no more lines. */
  ended = false;
  private readonly batches: AsyncGenerator<string[]>;
  private lines: string[] = [];
  private at = 0;
  private linesBefore = 0;

  private constructor(private readonly path: string) {
    this.batches = linesOf(path);
  }

  static async open(path: string): Promise<Expectation> {
    const expectation = new Expectation(path);
    await expectation.findLine();
    if (expectation.ended) throw new InputError(`${path}: it is empty`);
    return expectation;
  }

  /**
   * Call it after each step. It gives a promise only when it must read on.
   * It keeps its place after a difference too, since the trace's end may be what ends the run.
   */
  frame(machine: Machine): Promise<void> | undefined {
    if (this.ended) {
      this.complaint ??= `frame ${machine.frames - 1} is past the end of the trace`;
      return;
    }
    this.complaint ??= this.compare(machine);
    this.at++;
    return this.skipBlankLines() ? undefined : this.findLine();
  }

  async close(): Promise<void> {
    await this.batches.return(undefined);
  }

  private compare(machine: Machine): string | undefined {
    const place = `${this.path}, line ${this.linesBefore + this.at + 1}`;
    const [first] = naming(place, () => differences(this.lines[this.at], machine.observe()));
    if (!first) return undefined;
    const field = JSON.stringify(shortened(first.field));
    return `frame ${machine.frames - 1} differs in ${field}: expected ${shortened(first.expected)}, got ${first.actual}`;
  }

  /** Tells whether this batch has another line. */
  private skipBlankLines(): boolean {
    while (this.lines[this.at]?.trim() === "") this.at++;
    return this.at < this.lines.length;
  }

  private async findLine(): Promise<void> {
    while (!this.ended && !this.skipBlankLines()) {
      const { done, value = [] } = await this.batches.next();
      this.linesBefore += this.lines.length;
      this.lines = value;
      this.at = 0;
      this.ended = done === true;
    }
  }
}
