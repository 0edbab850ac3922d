/** What `coinop play --roms` puts in the page. */
export interface Served {
  /** The last ROM image that built, byte by byte. */
  readonly roms?: readonly number[];
  /** Why the art does not build now. */
  readonly error?: string;
}

declare global {
  var coinopServed: Served | undefined;
}
