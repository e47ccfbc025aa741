/** Lets a test make the next call into the newest wasm trap, by setting `trap`, and see its `memory`. */
export function makeWasmTrappable() {
  const { instantiate } = WebAssembly;
  let latest;
  WebAssembly.instantiate = async (bytes, imports) => {
    // Node starts a module of its own, already compiled, for its HTTP parser.
    if (bytes instanceof WebAssembly.Module) return instantiate(bytes, imports);
    let isBroken = false;
    latest = imports;
    const guard =
      (call) =>
      (...args) => {
        if (globalThis.trap && latest === imports) [isBroken, globalThis.trap] = [true, false];
        if (isBroken) throw new WebAssembly.RuntimeError('unreachable');
        return call(...args);
      };
    for (const module of Object.values(imports))
      for (const name in module) module[name] = guard(module[name]);
    const started = await instantiate(bytes, imports);
    globalThis.memory = Object.values(started.instance.exports).find(
      (item) => item instanceof WebAssembly.Memory,
    );
    return started;
  };
}
