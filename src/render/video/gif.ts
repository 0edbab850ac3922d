import type { Tube } from "../../hardware/monitor.ts";
import { cabinets, framesPerSecond, type GameName } from "../../machine/games.ts";
import type { Machine } from "../../machine/machine.ts";
import { dark, paletteOf, Repainter } from "../../machine/repainter.ts";
import type { Feed } from "./encoder.ts";

/** A GIF counts in hundredths of a second, and browsers stretch a delay of 1 to 10. So 2 is the shortest. */
const picturesPerSecond = 50;

/** ffmpeg's pal8: a byte a pixel, then 256 colours as blue, green, red, alpha. It needs no conversion for a GIF. */
const paletteBytes = 256 * 4;

function emptyPicture(tube: Tube): Uint8Array {
  const pixels = tube.window.width * tube.window.height;
  const picture = new Uint8Array(pixels + paletteBytes);
  picture.set(
    paletteOf(tube).flatMap(([red, green, blue]) => [blue, green, red, 255]),
    pixels,
  );
  return picture;
}

/** Leaves out about one frame in six, evenly and never the last, so that the GIF runs at the game's true speed. */
export class GifFeed extends Repainter implements Feed {
  readonly options: Feed["options"];
  private readonly width: number;
  private readonly picture: Uint8Array;
  private readonly pictures: number;
  private sent = 0;

  constructor(
    game: GameName,
    private readonly frames: number,
  ) {
    const { tube } = cabinets[game];
    super(tube);
    this.width = tube.window.width;
    this.picture = emptyPicture(tube);
    this.pictures = Math.round((frames * picturesPerSecond) / framesPerSecond(game));
    const size = `${this.width}x${tube.window.height}`;
    this.options = {
      input: ["-f", "rawvideo", "-pixel_format", "pal8", "-video_size", size, "-framerate", `${picturesPerSecond}`],
      output: ["-f", "gif", "-pix_fmt", "pal8"],
    };
  }

  next(machine: Machine): Uint8Array[] {
    if (machine.frames / this.frames < (this.sent + 1) / this.pictures) return [];
    this.sent++;
    this.repaint(machine.screen);
    return [this.picture];
  }

  protected clear(): void {
    this.picture.fill(dark, 0, -paletteBytes);
  }

  protected put(x: number, y: number, ink: number): void {
    this.picture[y * this.width + x] = ink;
  }
}
