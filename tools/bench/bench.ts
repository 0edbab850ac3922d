import type { Suite } from "./measure.ts";

const suites: Suite[] = [];

for (const benchmark of suites.flatMap((suite) => suite(process.argv[2]))) {
  console.log(benchmark.name, await benchmark.measure(), benchmark.unit);
}
