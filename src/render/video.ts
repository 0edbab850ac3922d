import { extname } from "node:path";
import { OutputFile } from "../files/output.ts";
import type { GameName } from "../machine/games.ts";
import { InputError } from "../machine/input-error.ts";
import type { Machine } from "../machine/machine.ts";
import type { Sink } from "./sink.ts";
import { Encoder, type Feed } from "./video/encoder.ts";
import { GifFeed } from "./video/gif.ts";
import { Mp4Feed } from "./video/mp4.ts";

const feeds = new Map<string, new (game: GameName, frames: number) => Feed>([
  [".gif", GifFeed],
  [".mp4", Mp4Feed],
]);

/** Writes a run of exactly `frames` frames as the kind of video that the file's extension names. */
export class VideoSink implements Sink {
  private readonly feed: Feed;
  private readonly encoder: Encoder;

  constructor(path: string, game: GameName, frames: number) {
    const Kind = feeds.get(extname(path).toLowerCase());
    if (!Kind) {
      throw new InputError(
        `cannot write ${path}: --video takes a file name that ends in ${[...feeds.keys()].join(" or ")}`,
      );
    }
    if (frames === 0) throw new InputError(`cannot write ${path}: a video needs at least 1 frame`);
    this.feed = new Kind(game, frames);
    this.encoder = new Encoder(this.feed.options, new OutputFile(path));
  }

  frame(machine: Machine): Promise<void> | undefined {
    const pieces = this.feed.next(machine);
    return pieces.length > 0 ? this.encoder.write(pieces) : undefined;
  }

  finish(): Promise<void> {
    return this.encoder.finish();
  }
}
