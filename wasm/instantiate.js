// Goes at the top of the glue. The minimal runtime calls WebAssembly.instantiate and ignores a failure,
// so this hands that one call to web/wasm/load.ts, which can report it.
// biome-ignore lint/correctness/noUnusedVariables: the glue that follows uses it
var WebAssembly = { instantiate: (_, imports) => Module.instantiate(imports) };
