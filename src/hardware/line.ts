/**
 * Visits the pixels of a line in beam coordinates. One of n steps along its longer axis has n + 1 evenly
 * spaced points, each rounded with halves going up. A line of length zero is a dot.
 */
export function plotLine(x0: number, y0: number, x1: number, y1: number, plot: (x: number, y: number) => void): void {
  const steps = Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0));
  plot(x0, y0);
  for (let i = 1; i <= steps; i++) {
    plot(x0 + Math.round(((x1 - x0) * i) / steps), y0 + Math.round(((y1 - y0) * i) / steps));
  }
}
