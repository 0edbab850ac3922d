import { InputError, quote } from "../../src/machine/input-error.ts";
import type { Machine } from "../../src/machine/machine.ts";
import { largestRecording, parseRecording } from "../../src/machine/recording.ts";
import { looksLikeRomImage } from "../../src/machine/rom-image.ts";
import { byId, html } from "../dom.ts";
import type { Arcade } from "../play/arcade.ts";
import type { Session } from "../play/session.ts";
import { attempt, dropComplaint } from "./notices.ts";

/** The browser has begun a download well within this many milliseconds. */
const downloadTime = 60_000;
/** How much of a file is looked at to tell its kind. */
const sniffedBytes = 256;

function download(contents: Blob, { game, frames }: Pick<Machine, "game" | "frames">, extension: string): void {
  const href = URL.createObjectURL(contents);
  html("a", { href, download: `${game}-${frames}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), downloadTime);
}

export function saveRecording({ timeline }: Session): void {
  const recording = timeline.toRecording();
  download(new Blob([JSON.stringify(recording), "\n"], { type: "application/json" }), recording, "json");
}

/** The only place where the canvas is read. */
export function saveScreenshot({ machine }: Session): void {
  byId<HTMLCanvasElement>("picture").toBlob((png) => png && download(png, machine, "png"));
}

/** True also of one that is empty, damaged or in the wrong encoding, of which its reader has more to say. */
function looksLikeRecording(bytes: Uint8Array): boolean {
  const start = new TextDecoder().decode(bytes.subarray(0, sniffedBytes));
  return /^[\s\0\ufffd]*(\{|$)/.test(start);
}

/** Opens a recording or a ROM image, whichever the file turns out to be. */
export function openFile(file: File, arcade: Arcade): Promise<void> {
  dropComplaint();
  return attempt(`Cannot open ${quote(file.name)}`, async () => {
    if (file.size > largestRecording) throw new InputError(`it is over the limit of ${largestRecording >> 20} MB`);
    const contents = await file.arrayBuffer().catch(() => {
      throw new InputError("it is a folder, or cannot be read");
    });
    const bytes = new Uint8Array(contents);
    if (looksLikeRomImage(bytes)) await arcade.useRoms(bytes);
    else if (looksLikeRecording(bytes)) await arcade.watch(parseRecording(bytes));
    else throw new InputError("it is neither a recording nor a ROM image");
  });
}

export function acceptDrops(open: (file: File) => void): void {
  // Left to itself, the browser would leave the page to show the file.
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) open(file);
  });
}
