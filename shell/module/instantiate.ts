export type Factory<Exports> = (options: object) => Promise<Exports>;

/** Starts Emscripten's glue on a module that is already compiled. */
export function instantiate<Exports>(
  create: Factory<Exports>,
  module: WebAssembly.Module,
  options = {},
): Promise<Exports> {
  return new Promise((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void) => {
      WebAssembly.instantiate(module, imports).then(receive, reject);
    };
    create({ ...options, instantiateWasm }).then(resolve, reject);
  });
}
