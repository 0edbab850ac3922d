/** Picture pixels along the side of a game pixel. */
export const fineness = 4;
/** How many game pixels a spot's light spreads to each side. */
const reach = 3;
const spotSize = (2 * reach + 1) * fineness;

/** Bell curves, in game pixels. The tube lies on its side, so its lines run up the picture with dark between them. */
const beam = { across: 0.31, along: 0.46, strength: 1.05 };
const halo = { across: 1.35, along: 1.35, strength: 0.034 };

/** Light is added up in whole 256ths of a level, so that a spot can be taken away again exactly. */
const fractionBits = 8;

/** A raster tube's face. Each lit pixel is a soft spot, and only the spots that change are worked on. */
export class Phosphor {
  /** RGBA, `fineness` times as wide and high as the game's picture. */
  readonly picture: Uint8ClampedArray<ArrayBuffer>;
  private readonly light: Int32Array;
  private readonly shown: Uint32Array;
  private readonly spot: Int32Array;

  constructor(
    private readonly width: number,
    private readonly height: number,
    glow: boolean,
  ) {
    this.shown = new Uint32Array(width * height);
    this.light = new Int32Array(width * height * fineness ** 2 * 4);
    this.picture = new Uint8ClampedArray(this.light.length);
    for (let alpha = 3; alpha < this.picture.length; alpha += 4) this.picture[alpha] = 255;
    this.spot = new Int32Array(spotSize ** 2).map((_, i) => {
      const [x, y] = [i % spotSize, Math.floor(i / spotSize)].map((at) => (at + 0.5 - spotSize / 2) / fineness);
      const bell = ({ across, along, strength }: typeof beam): number =>
        strength * Math.exp(-((x / across) ** 2 + (y / along) ** 2) / 2);
      return Math.round((bell(beam) + (glow ? bell(halo) : 0)) * (1 << fractionBits));
    });
  }

  /** Takes the game's picture as one RGBA word a pixel, red lowest. */
  show(pixels: Uint32Array): void {
    const { shown } = this;
    for (let i = 0; i < pixels.length; i++) {
      if (pixels[i] === shown[i]) continue;
      const change = (shift: number): number => ((pixels[i] >> shift) & 255) - ((shown[i] >> shift) & 255);
      if (change(0) || change(8) || change(16)) this.addSpot(i, change(0), change(8), change(16));
      shown[i] = pixels[i];
    }
  }

  private addSpot(pixel: number, red: number, green: number, blue: number): void {
    const { light, picture, spot } = this;
    const width = this.width * fineness;
    const left = ((pixel % this.width) - reach) * fineness;
    const top = (Math.floor(pixel / this.width) - reach) * fineness;
    const right = Math.min(left + spotSize, width);
    const bottom = Math.min(top + spotSize, this.height * fineness);
    for (let y = Math.max(top, 0); y < bottom; y++) {
      for (let x = Math.max(left, 0); x < right; x++) {
        const weight = spot[(y - top) * spotSize + x - left];
        const at = (y * width + x) * 4;
        light[at] += weight * red;
        light[at + 1] += weight * green;
        light[at + 2] += weight * blue;
        picture[at] = light[at] >> fractionBits;
        picture[at + 1] = light[at + 1] >> fractionBits;
        picture[at + 2] = light[at + 2] >> fractionBits;
      }
    }
  }
}
