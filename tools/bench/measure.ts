import { median } from "../../src/footage/median.ts";
/** One row of the benchmark. */
export interface Benchmark {
  readonly name: string;
  /** A unit that ends in "/s" is better when higher, any other when lower. */
  readonly unit: string;
  readonly target?: number;
  /** The fastest other program at the same work. */
  readonly baseline?: number;
  measure(): number | Promise<number>;
}

/** The folder of reference runs and footage, if one was named. Without it, benchmarks make their own input. */
export type Suite = (reference: string | undefined) => Benchmark[];

/** Seconds of CPU time that the work takes: the median of five runs, after one to warm up. */
export function cpuSeconds(work: () => void): number {
  work();
  const runs = Array.from({ length: 5 }, () => {
    const before = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1e6;
  });
  return median(runs);
}
