import files from 'wasm:board';
import { Core } from './core.ts';
import { instantiate } from './instantiate.ts';
import { once } from './once.ts';

/** The engine without the judge, shared by all the boards of a page. */
export const loadBoardCore = once(async (): Promise<Core> => new Core(await instantiate(files)));
