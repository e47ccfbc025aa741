import files from 'wasm:full';
import { Core } from './core.ts';
import { instantiate } from './instantiate.ts';
import { once } from './once.ts';

/** The whole engine, judge included. */
export const loadFullCore = once(async (): Promise<Core> => new Core(await instantiate(files)));
