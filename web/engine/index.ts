// The package's entry point. What is exported here stays for good.
import { type PuzzleApi, puzzleApi } from './api.ts';
import { loadFullCore } from './full-core.ts';
import { type GenerateApi, generateApi } from './generate-api.ts';
import { type JudgeApi, judgeApi } from './judge-api.ts';

export { TiaomaError } from './error.ts';
export type * from './types.ts';

export interface Tiaoma extends PuzzleApi, JudgeApi, GenerateApi {}

/** Starts the engine, once however often it is called. */
export async function load(): Promise<Tiaoma> {
  const core = await loadFullCore();
  return { ...puzzleApi(core), ...judgeApi(core), ...generateApi(core) };
}
