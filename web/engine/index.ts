// The package's entry point. What is exported here stays for good.
import { type PuzzleApi, puzzleApi } from './api.ts';
import { loadFullCore } from './full-core.ts';

export { TiaomaError } from './error.ts';
export type * from './types.ts';

export interface Tiaoma extends PuzzleApi {}

/** Starts the engine, once however often it is called. */
export async function load(): Promise<Tiaoma> {
  const core = await loadFullCore();
  return { ...puzzleApi(core) };
}
