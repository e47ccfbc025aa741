// Plain JavaScript, since the build uses it too.

/**
 * Files as Clang takes them.
 * @param {Record<string, string | Uint8Array>} files by path, at most one folder deep
 * @returns {import('@yowasp/clang').Tree}
 */
export function treeOf(files) {
  /** @type {import('@yowasp/clang').Tree} */
  const tree = {};
  for (const [path, data] of Object.entries(files)) {
    const [first = '', second] = path.split('/');
    tree[first] = second ? Object.assign(tree[first] ?? {}, { [second]: data }) : data;
  }
  return tree;
}
