const polynomial = 0xedb88320;

/** Moves a CRC-32 register on by one bit. */
export function shiftCrc(register: number): number {
  return (register >>> 1) ^ (-(register & 1) & polynomial);
}

/** CRC-32 as zlib has it. Bit by bit, since it only ever sees a few kilobytes. */
export function crc32(bytes: Uint8Array): number {
  let register = -1;
  for (let i = 0; i < bytes.length; i++) {
    register ^= bytes[i];
    for (let bit = 0; bit < 8; bit++) register = shiftCrc(register);
  }
  return ~register >>> 0;
}

/** A CRC-32 as eight hex digits. */
export function crcText(crc: number): string {
  return crc.toString(16).padStart(8, "0");
}
