// What the C++ build leaves in build/wasm, as tools/bundle.ts lets the shell import it.

declare module '#wasm/*.mjs' {
  const create: (options: object) => Promise<unknown>;
  export default create;
}

declare module '#wasm/*.wasm' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
