// Finds CSS that the oldest browsers lack, after esbuild has lowered what it can.
import { findAll, generate, parse, walk } from 'css-tree';
import { transformSync } from 'esbuild';
import { TARGETS } from '../browsers.mjs';
import { data, faultOf, partOf, partsOf } from './support.mjs';

/** @typedef {import('css-tree').CssNode} Node */
/** @typedef {import('./support.mjs').Feature} Feature */

/** A browser that ignores one of these shows a page that is a little plainer, and works as well. */
const COSMETIC = new Set([
  ':backdrop',
  'accent-color',
  'color-scheme',
  'contain',
  'cursor',
  'forced-color-adjust',
  'forced-colors',
  'overflow-anchor',
  'overscroll-behavior',
  'overscroll-behavior-x',
  'overscroll-behavior-y',
  'prefers-contrast',
  'print-color-adjust',
  'resize',
  'scroll-behavior',
  'scrollbar-color',
  'scrollbar-gutter',
  'scrollbar-width',
  'text-underline-offset',
  'text-wrap',
]);

/** The data names these units by their family. @type {[RegExp, string][]} */
const UNIT_FAMILIES = [
  [/^cq/, 'container_query_length_units'],
  [/^sv/, 'viewport_percentage_units_small'],
  [/^lv/, 'viewport_percentage_units_large'],
  [/^dv/, 'viewport_percentage_units_dynamic'],
];

const { properties, selectors, types, 'at-rules': atRules } = data.css;

/** A function is listed among the types, or inside the type that it gives. @param {string} name */
function functionNamed(name) {
  return [types, ...partsOf(types).map(([, type]) => type)].map((type) => partOf(type, name)).find(Boolean);
}

/** @param {string} unit */
function unitNamed(unit) {
  return partOf(types?.length, UNIT_FAMILIES.find(([pattern]) => pattern.test(unit))?.[1] ?? unit);
}

/** @param {Node} node @param {string} [property] whose value holds the node @returns {[string, Feature | undefined]} */
function featureOf(node, property = '') {
  switch (node.type) {
    case 'Declaration':
      return [node.property, partOf(properties, node.property)];
    case 'Identifier':
      return [`${property}: ${node.name}`, partOf(partOf(properties, property), node.name)];
    case 'Dimension':
      return [node.unit, unitNamed(node.unit)];
    case 'Function':
      return [`${node.name}()`, functionNamed(node.name)];
    case 'PseudoClassSelector':
    case 'PseudoElementSelector':
      return [`:${node.name}`, partOf(selectors, node.name)];
    case 'Atrule':
      return [`@${node.name}`, partOf(atRules, node.name)];
    case 'Feature':
      return [node.name, node.kind === 'media' ? partOf(atRules?.media, node.name) : undefined];
    default:
      return ['', undefined];
  }
}

/** Whether another declaration of the block serves an older browser. @param {Node} node @param {Node[]} block */
function hasFallback(node, block) {
  if (node.type !== 'Declaration' || node.property.startsWith('--')) return false;
  const names = block.map((other) => other.type === 'Declaration' && other.property);
  return names.indexOf(node.property) < block.indexOf(node) || names.includes(`-webkit-${node.property}`);
}

/** A browser drops a whole rule for one unknown selector. Here that only leaves it its own focus ring. @param {Node} node */
function isFocusRing(node) {
  if (node.type !== 'Rule' || node.prelude.type !== 'SelectorList') return false;
  return node.prelude.children.toArray().every((selector) => generate(selector).includes(':focus-visible'));
}

/** The data dates `start` and `end` from when flex boxes got them. Grids always had them. @param {Node} node @param {Node[]} block */
function isGridAlignment(node, block) {
  if (node.type !== 'Declaration' || !/^(align|justify)-\w+:\s*(start|end)$/.test(generate(node)))
    return false;
  return !block.some((other) => /^display:\s*(inline-)?flex/.test(generate(other)));
}

/** @param {Node} node @param {Node[]} block */
function isOptional(node, block) {
  if (node.type === 'Atrule') return node.name === 'supports';
  // An unknown font is passed over for the next.
  if (node.type === 'Declaration' && /^(-webkit-|font-family$)/.test(node.property)) return true;
  return (
    COSMETIC.has(featureOf(node)[0]) ||
    hasFallback(node, block) ||
    isFocusRing(node) ||
    isGridAlignment(node, block)
  );
}

/** For a selector or a media query in a script, where an unknown one is never harmless. @param {string} text @param {string} context */
export function queryFaults(text, context) {
  return findAll(parse(text, { context }), () => true).flatMap((node) => faultOf(...featureOf(node)));
}

/** @param {string} text a style sheet @returns {string[]} */
export function cssFaults(text) {
  const { code } = transformSync(text, { loader: 'css', target: TARGETS, logLevel: 'silent' });
  /** @type {string[]} */
  const faults = [];
  /** @type {import('css-tree').EnterOrLeaveFn} */
  const visit = function (node, _, siblings) {
    if (isOptional(node, siblings?.toArray() ?? [])) return walk.skip;
    const found = faultOf(...featureOf(node, this.declaration?.property));
    faults.push(...found);
    return found.length > 0 && node.type === 'Declaration' ? walk.skip : undefined;
  };
  walk(parse(code, { parseCustomProperty: true }), visit);
  return [...new Set(faults)];
}
