/**
 * One byte of button samples. The gun shifts them in from the top and initials entry from the bottom,
 * so entry begins with old samples of the fire button, as it does in the arcade.
 */
export class ButtonHistory {
  private samples = 0;

  /** True if it is held now and was not at the last sample. */
  sampleFire(held: boolean): boolean {
    this.samples = (this.samples >> 1) | (held ? 0b1000_0000 : 0);
    return this.samples >> 6 === 0b10;
  }

  /** True after two samples up and three held. */
  sampleAccept(held: boolean): boolean {
    this.samples = ((this.samples << 1) | (held ? 1 : 0)) & 255;
    return (this.samples & 0b11111) === 0b00111;
  }
}
