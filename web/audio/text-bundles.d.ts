/** The bundler turns a module, with all that it imports, into the text of one script. */
declare module "*?text" {
  const script: string;
  export default script;
}
