// Resolved by scripts/build/modules.mjs to the files of a module in wasm/CMakeLists.txt.
declare module 'wasm:*' {
  const files: import('./instantiate.ts').ModuleFiles;
  export default files;
}
