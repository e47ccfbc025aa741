// Shortens the names of class members in a script that nothing outside reaches into, save by its public types.
// A name is kept wherever there is a doubt, so the source needs no marks. Its one rule is that a member's name
// is never put together from parts at run time.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { minify } from 'terser';
import { root } from '../toolchain/shell.mjs';
import { PACKED_LITERAL, unpacked } from './packing.mjs';

const PUBLIC_TYPES = ['element/public.ts', 'api/types.ts', 'wasm/types.ts', 'wasm/error.ts', 'modules.d.ts'];
/** No type declares what the browser asks of a custom element. */
const CALLED_BY_BROWSER = /Callback$|^(observedAttributes|formAssociated|disabledFeatures)$/;

/** Terser's own list of the browser's names has gaps. Code that passes the type check uses only these. */
function platformNames() {
  const fromCompiler = createRequire(createRequire(import.meta.url).resolve('typescript'));
  const compiler = `@typescript/typescript-${process.platform}-${process.arch}/package.json`;
  const folder = join(dirname(fromCompiler.resolve(compiler)), 'lib');
  const files = readdirSync(folder).filter((file) => file.endsWith('.d.ts'));
  const declared = /(?<=^ +(?:readonly |get |set |var |function )?)[\w$]+(?=\??[:(<])/gm;
  return files.flatMap((file) => readFileSync(join(folder, file), 'utf8').match(declared) ?? []);
}

/** @param {any} node of an ESTree @returns {Generator<any>} it and all within it */
function* nodesIn(node) {
  if (node.type) yield node;
  for (const part of Object.values(node)) if (part && typeof part === 'object') yield* nodesIn(part);
}

/** @param {any} node @returns {string | undefined} the member that it defines */
function memberOf({ type, key, computed, left }) {
  if (type === 'MethodDefinition' && !computed) return key.name;
  const setsField = type === 'AssignmentExpression' && left.object?.type === 'ThisExpression';
  return setsField && !left.computed ? left.property.name : undefined;
}

/** A plain object's keys may be listed, stored or handed to the browser. @param {any} node @returns {string} */
function textOf({ type, value, properties }) {
  if (type === 'ObjectExpression') return properties.map((/** @type {any} */ { key }) => key?.name).join(' ');
  if (type === 'TemplateElement') return value.raw;
  return typeof value === 'string' ? value : '';
}

/**
 * The members whose names are not the browser's, and are in no plain object, string, packed data or public type.
 * @param {string} program
 */
async function privateMembers(program) {
  const packed = (program.match(PACKED_LITERAL) ?? []).map(unpacked);
  const format = /** @type {{}} */ ({ spidermonkey: true, code: false });
  const parsed = await minify(program.replace(PACKED_LITERAL, '""'), {
    compress: false,
    mangle: false,
    format,
  });
  const nodes = [...nodesIn(/** @type {any} */ (parsed).ast)];
  const types = PUBLIC_TYPES.map((file) => readFileSync(join(root, 'web', file), 'utf8'));
  const words = new Set([...nodes.map(textOf), ...types, ...platformNames()].join(' ').match(/[\w$]+/g));
  // The linker lets one string be the end of another, so in the packed data a part of a word counts too.
  const isKept = (/** @type {string} */ name) =>
    words.has(name) || CALLED_BY_BROWSER.test(name) || packed.some((bytes) => bytes.includes(name));
  return [...new Set(nodes.flatMap((node) => memberOf(node) ?? []))].filter((name) => !isKept(name));
}

/** Terser's `mangle` option for it. @param {string} program @returns {Promise<import('terser').MangleOptions>} */
export async function shortMembers(program) {
  const names = (await privateMembers(program)).join('|').replaceAll('$', '\\$');
  return { properties: { regex: new RegExp(`^(${names})$`) } };
}
