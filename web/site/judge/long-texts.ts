// Texts too long for sessionStorage, in IndexedDB. None is ever changed, so no tab can overwrite another's.
import { createStore, delMany, get, keys, set, update } from 'idb-keyval';
import type { Text } from '../../wasm/types.ts';

/** `holders` counts the pages that may come back for a text. A closed tab cannot say that it will not. */
type Index = Record<string, { holders: number; used: number }>;

const DATABASE = 'tiaoma.judge.v1';
const INDEX = 'index';
const MOST_TEXTS = 10;
const LONGEST_UNUSED_MS = 14 * 24 * 3600_000;

const store = createStore(DATABASE, 'texts');
let lastTurn: Promise<unknown> = Promise.resolve();

/** One at a time, so that a text is not released before it is stored. */
function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const result = lastTurn.then(work);
  lastTurn = result.catch(() => {});
  return result;
}

function worthKeeping(index: Index): Index {
  const recent = Object.entries(index)
    .filter(([, { holders, used }]) => holders > 0 && Date.now() - used < LONGEST_UNUSED_MS)
    .sort(([, a], [, b]) => b.used - a.used);
  return Object.fromEntries(recent.slice(0, MOST_TEXTS));
}

/** Also deletes what is no longer worth keeping. */
async function changeHolders(key: string, change: number): Promise<void> {
  // Listed first, so that a text which another tab adds meanwhile is not taken for a stray one.
  const stored = await keys<string>(store);
  let kept: Index = {};
  const changed = (index: Index = {}): Index => {
    const holders = (index[key]?.holders ?? 0) + change;
    kept = worthKeeping({ ...index, [key]: { holders, used: Date.now() } });
    return kept;
  };
  await update(INDEX, changed, store);
  const unwanted = stored.filter((one) => one !== INDEX && !kept[one]);
  await delMany(unwanted, store);
}

export function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}

export function storeText(key: string, content: Text): Promise<void> {
  return inTurn(() => changeHolders(key, 1).then(() => set(key, content, store)));
}

/** It counts as one more holder, since this page may be a duplicate of the tab that stored the text. */
export function fetchText(key: string): Promise<Text | undefined> {
  return inTurn(async () => {
    const content = await get<Text>(key, store);
    // A full disk must not cost the reader a text that could be read.
    if (content) await changeHolders(key, 1).catch(() => {});
    return content;
  });
}

/** A text that cannot be released now is deleted when it is old. */
export function releaseText(key: string): void {
  inTurn(() => changeHolders(key, -1)).catch(() => {});
}
