// Packs what a script carries inside it: wasm, sentences and style sheets. web/wasm/unpack.ts reads them.
import { join } from 'node:path';
import { compress, decompress } from 'lzma1';
import { root } from '../toolchain/shell.mjs';

/** Several bundles hold the same module. @type {Map<string, string>} */
const packedBefore = new Map();

/** The arguments for `unpack`, as code. @param {Buffer} bytes */
export function packed(bytes) {
  const key = bytes.toString('latin1');
  const text = packedBefore.get(key) ?? Buffer.from(compress(bytes, 9)).toString('base64');
  packedBefore.set(key, text);
  return `"${text}",${bytes.length}`;
}

/** Finds in a script the strings that `packed` wrote. */
export const PACKED_LITERAL = /"[\w+/=]{5000,}"/g;

/** @param {string} literal */
export function unpacked(literal) {
  return Buffer.from(decompress(Buffer.from(JSON.parse(literal), 'base64')));
}

/** @typedef {string | Record<string, Record<string, string>>} Text a style sheet, or sentences by language and key */

/**
 * The keys stand once, and each language is in one run, which packs a tenth smaller.
 * web/wasm/unpack-texts.ts reverses this.
 * @param {Text[]} texts
 */
function byLanguage(texts) {
  const folders = texts.map((text) => (typeof text === 'string' ? {} : text));
  const keys = folders.map((files) => Object.keys(Object.assign({}, ...Object.values(files))));
  const languages = [...new Set(folders.flatMap(Object.keys))].map((language) => [
    language,
    folders.map((files, i) => keys[i]?.map((key) => files[language]?.[key])),
  ]);
  return { heads: texts.map((text, i) => (typeof text === 'string' ? text : keys[i])), languages };
}

/** Gathers the texts of one bundle, to be packed together. */
export class TextPack {
  /** @type {Map<string, Text>} */
  texts = new Map();

  /** A module whose default export is the text. @param {string} id @param {Text} text */
  module(id, text) {
    this.texts.set(id, text);
    const contents = `import { unpackText } from ${JSON.stringify(join(root, 'web/wasm/unpack-texts.ts'))};
      export default /* @__PURE__ */ unpackText(${JSON.stringify(`packed-text:${id}`)});`;
    return { contents, resolveDir: root };
  }

  /** Numbers the texts that are left in the finished code, and puts them in. @param {string} code */
  fill(code) {
    /** @type {Text[]} */
    const used = [];
    const numbered = code.replace(
      /"packed-text:(.+?)"/g,
      (_, id) => `${used.push(this.texts.get(id) ?? '') - 1}`,
    );
    return numbered.replace(
      'PACKED_TEXTS',
      () => `[${packed(Buffer.from(JSON.stringify(byLanguage(used))))}]`,
    );
  }
}
