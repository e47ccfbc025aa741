import en from '../../core/messages/generator/en.json';
import zh from '../../core/messages/generator/zh.json';
import type { Core } from './core.ts';
import { addSentences } from './messages.ts';
import { unwrap } from './problems.ts';
import type { Fallible, PuzzleData, Raw } from './raw.ts';

export interface Order {
  rows: number;
  cols: number;
  piece: string;
  steps: number;
}

interface GeneratorRaw extends Raw {
  generate(order: Order, seed: bigint): Fallible<PuzzleData>;
}

addSentences({ en, zh });

export function generate(core: Core, order: Order, seed: bigint): PuzzleData {
  return unwrap((core.raw as GeneratorRaw).generate(order, BigInt.asIntN(64, seed)));
}
