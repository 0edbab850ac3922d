import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { allControls, controlsNamed, namesOfControls } from "../hardware/controls.ts";
import { crc32, crcText } from "../hardware/crc32.ts";
import { InputError, naming } from "./input-error.ts";
import { parseJson } from "./json.ts";
import { checkRecording, mostFrames, type Recording } from "./recording.ts";
import type { Input } from "./tape.ts";

/**
 * A link is VERSION.BODY.CHECKSUM. The body is deflated and in base64url: a line of JSON, which is the recording
 * without its inputs, and then for each input the frames skipped since the last (LEB128) and a byte of the controls
 * that change. It ends in hex digits because chat programs take a last "-" or "_" for punctuation.
 */
const version = 1;

/** In characters. Chromium opens no address over 2 MiB. */
export const longestLink = 2_000_000;
const largestBody = 2 << 20;

/** Deflate expands about a thousand times at most, so one slice can overshoot `largestBody` only by a megabyte. */
const sliceBytes = 1024;

const newline = 10;
/** The bit of a LEB128 byte that says another follows. */
const more = 0x80;

/** Room for a link that was percent-encoded in full. */
const longestText = 3 * longestLink;

function checksum(text: string): string {
  return crcText(crc32(strToU8(text)));
}

function damaged(): InputError {
  return new InputError("the link is damaged; copy it again, whole");
}

function packInputs(inputs: readonly Input[]): number[] {
  const bytes: number[] = [];
  let earliest = 0;
  let held = 0;
  for (const [frame, names] of inputs) {
    let gap = frame - earliest;
    for (; gap >= more; gap >>= 7) bytes.push((gap % more) | more);
    const controls = controlsNamed(names);
    bytes.push(gap, controls ^ held);
    held = controls;
    earliest = frame + 1;
  }
  return bytes;
}

function unpackInputs(bytes: Uint8Array): Input[] {
  const names = Array.from({ length: allControls + 1 }, (_, held) => namesOfControls(held));
  const inputs: Input[] = [];
  for (let at = 0, frame = 0, held = 0; at < bytes.length; frame++) {
    let weight = 1;
    for (; bytes[at] >= more; weight *= more) frame += (bytes[at++] - more) * weight;
    frame += bytes[at++] * weight;
    if (at >= bytes.length || !(frame <= mostFrames)) throw damaged();
    held ^= bytes[at++];
    inputs.push([frame, names[held]]);
  }
  return inputs;
}

function inflate(base64url: string): Uint8Array {
  const body = new Uint8Array(largestBody);
  let size = 0;
  const inflater = new Inflate((chunk) => {
    if (size + chunk.length > largestBody) {
      throw new InputError(`the link unpacks to more than the limit of ${largestBody >> 20} MB`);
    }
    body.set(chunk, size);
    size += chunk.length;
  });
  try {
    const packed = strToU8(atob(base64url.replaceAll("-", "+").replaceAll("_", "/")), true);
    for (let at = 0; at < packed.length; at += sliceBytes) {
      inflater.push(packed.subarray(at, at + sliceBytes), at + sliceBytes >= packed.length);
    }
  } catch (error) {
    throw error instanceof InputError ? error : damaged();
  }
  return body.subarray(0, size);
}

/** Undoes what mail and chat programs do: percent-encoding (even twice), line breaks, quote marks, brackets. */
function tidy(text: string): string {
  const plain = text.replace(/%(?:25)?([0-9a-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  return plain.slice(plain.indexOf("#") + 1).replace(/[^\w.-]+/g, "");
}

/** A recording as text for the fragment of a URL. Throws an InputError if no browser would open it. */
export function encodeLink({ inputs, ...start }: Recording): string {
  const body = Uint8Array.from([...strToU8(JSON.stringify(start)), newline].concat(packInputs(inputs)));
  if (body.length <= largestBody) {
    const base64 = btoa(strFromU8(deflateSync(body), true));
    const text = `${version}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
    const link = `${text}.${checksum(text)}`;
    if (link.length <= longestLink) return link;
  }
  throw new InputError("this game is too long for a link; save it as a file");
}

/** Reads the text that `encodeLink` gave, alone or as the fragment of a whole URL. */
export function decodeLink(text: string): Recording {
  const link = text.length > longestText ? text : tidy(text);
  if (link.length > longestLink) throw new InputError(`the link is over the limit of ${longestLink} characters`);
  const [, found, packed, sum] = /^(\d{1,4})\.([\w-]*)(?:\.([0-9a-f]{8}))?/.exec(link) ?? [];
  if (found === undefined) throw new InputError("it is not a link to a Coinop recording");
  if (Number(found) > version) {
    throw new InputError(`the link has version ${found}, from a newer Coinop; this one reads version ${version}`);
  }
  if (sum === undefined) throw new InputError("the link is cut off; copy it again, whole");
  if (Number(found) !== version || sum !== checksum(`${found}.${packed}`)) throw damaged();
  const body = inflate(packed);
  const lineEnd = body.indexOf(newline);
  if (lineEnd < 0) throw damaged();
  const start = naming("the link's recording", () =>
    checkRecording({ ...(parseJson(body.subarray(0, lineEnd)) as object), inputs: [] }),
  );
  return { ...start, inputs: unpackInputs(body.subarray(lineEnd + 1)) };
}
