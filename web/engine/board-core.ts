import files from 'wasm:board';
import { instantiate } from './instantiate.ts';
import { once } from './once.ts';
import { revivingCore } from './reviving.ts';

/** The engine without the judge, shared by all the boards of a page. */
export const loadBoardCore = once(() => revivingCore(() => instantiate(files)));
