// Asks MDN's browser-compat-data what the oldest browsers lack.
import { createRequire } from 'node:module';
import { OLDEST } from '../browsers.mjs';

/** @typedef {import('@mdn/browser-compat-data').Identifier} Feature */

/** @type {import('@mdn/browser-compat-data').CompatData} */
export const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

const BROWSERS = Object.entries({ ...OLDEST, safari_ios: OLDEST.safari });

/** @param {import('@mdn/browser-compat-data').SimpleSupportStatement} support @param {number} version */
function covers(support, version) {
  const { version_added: added, version_removed: removed } = support;
  if (!added || support.flags || support.prefix || support.alternative_name) return false;
  // "≤79" means at some time before the data begins.
  return Number(added.replace('≤', '')) <= version && !(Number(removed) <= version);
}

/** @param {Feature | undefined} feature @returns {string[]} the oldest browsers that do not have it */
export function lacking(feature) {
  const support = /** @type {Record<string, any> | undefined} */ (feature?.__compat?.support);
  const lacks = (/** @type {[string, number]} */ [name, version]) =>
    support?.[name] && ![support[name]].flat().some((statement) => covers(statement, version));
  return BROWSERS.filter(lacks).map((browser) => browser.join(' '));
}

/** @param {Feature | undefined} feature @returns {[string, Feature][]} */
export function partsOf(feature) {
  return /** @type {[string, Feature][]} */ (Object.entries(feature ?? {})).filter(
    ([name]) => name !== '__compat',
  );
}

/**
 * A name such as `constructor` must not find what every object has.
 * @param {Feature | undefined} feature @param {string} name
 */
export function partOf(feature, name) {
  return feature && Object.hasOwn(feature, name) ? feature[name] : undefined;
}

/** @param {string} name as the source has it @param {Feature | undefined} feature @returns {string[]} no fault, or one */
export function faultOf(name, feature) {
  const browsers = lacking(feature);
  return browsers.length > 0 ? [`${name} is not in ${browsers.join(', ')}`] : [];
}
