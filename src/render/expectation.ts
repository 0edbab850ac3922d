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

  /** Call it after each step. It gives a promise only when it must read on. */
  frame(machine: Machine): Promise<void> | undefined {
    if (this.complaint) return;
    const frame = machine.frames - 1;
    if (this.ended) {
      this.complaint = `frame ${frame} is past the end of the trace`;
      return;
    }
    const line = this.lines[this.at++];
    const [first] = naming(`${this.path}, line ${this.linesBefore + this.at}`, () =>
      differences(line, machine.observe()),
    );
    if (first) {
      const field = JSON.stringify(shortened(first.field));
      this.complaint = `frame ${frame} differs in ${field}: expected ${shortened(first.expected)}, got ${first.actual}`;
    }
    return this.skipBlankLines() ? undefined : this.findLine();
  }

  async close(): Promise<void> {
    await this.batches.return(undefined);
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
