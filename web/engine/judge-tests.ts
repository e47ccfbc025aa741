// Generated inputs. The same format and seed always give the same ones.
import type { Core } from './core.ts';
import { judgeRaw, type Test } from './judge-raw.ts';
import { unwrap } from './problems.ts';

export const DEFAULT_SEED = 1;

export function stressInput(core: Core, format: string, seed: number, round: number): string {
  return unwrap(judgeRaw(core).judgeStressInput(format, seed | 0, round));
}

/** From tiny to the problem's maximum. */
export function packTests(core: Core, format: string, seed = DEFAULT_SEED): Test[] {
  return unwrap(judgeRaw(core).judgeTestPack(format, seed | 0));
}

/** The same as files: 01.in, 01.out, 02.in… */
export function testPack(core: Core, format: string, seed = DEFAULT_SEED): { name: string; text: string }[] {
  return packTests(core, format, seed).flatMap(({ input, output }, i) => {
    const number = String(i + 1).padStart(2, '0');
    return [
      { name: `${number}.in`, text: input },
      { name: `${number}.out`, text: output },
    ];
  });
}
