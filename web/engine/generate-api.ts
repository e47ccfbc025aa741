import { asInteger, asObject, asString, publicPuzzle } from './arguments.ts';
import type { Core } from './core.ts';
import { generate } from './generate.ts';
import { refuse } from './problems.ts';
import type { Puzzle } from './types.ts';

export interface GenerateApi {
  /**
   * A puzzle with exactly one shortest route, of `steps` moves. A seed gives the same puzzle on every platform,
   * but may give another in a later release.
   */
  generate(options: {
    rows: number;
    cols: number;
    piece?: string;
    steps: number;
    seed: number | bigint;
  }): Puzzle;
}

function asSeed(value: unknown): bigint {
  const whole = typeof value === 'bigint' || Number.isInteger(value);
  return whole ? BigInt(value as bigint) : refuse('bad-argument.integer', 'seed');
}

/** @internal */
export function generateApi(core: Core): GenerateApi {
  return {
    generate(options) {
      const { rows, cols, piece = 'horse', steps, seed } = asObject(options, 'options');
      const order = {
        rows: asInteger(rows, 'rows'),
        cols: asInteger(cols, 'cols'),
        piece: asString(piece, 'piece'),
        steps: asInteger(steps, 'steps'),
      };
      return publicPuzzle(generate(core, order, asSeed(seed)));
    },
  };
}
