/** A 1-bit picture, addressed from the top left. */
export interface Screen {
  readonly width: number;
  readonly height: number;
  /** 1 if the pixel is lit; 0 if it is dark or off the screen. */
  get(x: number, y: number): number;
}

/**
 * The board's picture memory, packed as the tube scans it: column by column, 8 pixels to a byte.
 * Such a byte is a band, and its top pixel is bit 0. Whatever falls outside the picture is dropped.
 */
export class Framebuffer implements Screen {
  readonly bands: Uint8Array;
  readonly bandsPerColumn: number;

  /** The height is a multiple of 32. */
  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.bandsPerColumn = height >> 3;
    this.bands = new Uint8Array(width * this.bandsPerColumn);
  }

  get(x: number, y: number): number {
    return (this.band(x, y >> 3) >> (y & 7)) & 1;
  }

  light(x: number, y: number): void {
    this.setBand(x, y >> 3, this.band(x, y >> 3) | (1 << (y & 7)));
  }

  clear(): void {
    this.bands.fill(0);
  }

  /** The pixels from y = 8 * row down, in column x. */
  band(x: number, row: number): number {
    return this.holds(x, row) ? this.bands[x * this.bandsPerColumn + row] : 0;
  }

  setBand(x: number, row: number, pixels: number): void {
    if (this.holds(x, row)) this.bands[x * this.bandsPerColumn + row] = pixels;
  }

  /** Sets a row of bands from x rightwards, or darkens them. */
  setBands(x: number, row: number, count: number, pixels?: Uint16Array): void {
    const { bands, bandsPerColumn } = this;
    const end = this.holds(0, row) ? Math.min(count, this.width - x) : 0;
    for (let i = Math.max(0, -x); i < end; i++) bands[(x + i) * bandsPerColumn + row] = pixels ? pixels[i] : 0;
  }

  /** In how many bands a column of pixels, with bit 0 at (x, y), would meet a lit one. */
  bandsMet(pixels: number, x: number, y: number): number {
    let met = 0;
    for (let row = y >> 3, bits = pixels << (y & 7); bits !== 0; row++, bits >>= 8) {
      if (this.band(x, row) & bits) met++;
    }
    return met;
  }

  private holds(x: number, row: number): boolean {
    return x >= 0 && x < this.width && row >= 0 && row < this.bandsPerColumn;
  }
}
