/** Wraps `react`, which is then called only when an argument is not the one it was last time. */
export function watcher<Values extends unknown[]>(react: (...values: Values) => void): (...values: Values) => void {
  let last: Values | undefined;
  return (...values) => {
    if (last?.every((value, i) => value === values[i])) return;
    last = values;
    react(...values);
  };
}
