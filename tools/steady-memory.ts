import { setFlagsFromString } from "node:v8";

/** Left alone, V8 lets more garbage pile up the longer a job runs. Call this once the inputs are read. */
export function keepMemorySteady(): void {
  setFlagsFromString("--semi-space-growth-factor=1 --heap-growing-percent=10");
}
