// Resolved by scripts/build/styles.mjs.
declare module '*.css?text' {
  const css: string;
  export default css;
}
