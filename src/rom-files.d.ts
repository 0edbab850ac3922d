/** The bundler turns a ROM image into its bytes. */
declare module "*.rom" {
  const image: Uint8Array;
  export default image;
}
