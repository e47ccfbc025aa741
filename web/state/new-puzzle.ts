import type { Core } from '../engine/core.ts';
import { generate } from '../engine/generate.ts';
import { problemOf } from '../engine/problems.ts';
import type { BoardData, PuzzleData } from '../engine/raw.ts';

/** The fewest and the most moves. */
export const DIFFICULTIES = { easy: [3, 5], medium: [6, 8], hard: [9, 12] } as const;
export type Difficulty = keyof typeof DIFFICULTIES;

const USUAL = { rows: 10, cols: 9, piece: 'horse' };

/** Keeps the piece and the size where they suit a puzzle and fit a phone, and otherwise takes a horse on 10×9. */
export function newPuzzle(core: Core, { rows, cols, piece }: BoardData, difficulty: Difficulty): PuzzleData {
  const [fewest, most] = DIFFICULTIES[difficulty];
  const seed = Math.floor(Math.random() * 2 ** 32);
  const steps = fewest + (seed % (most - fewest + 1));
  if ([rows, cols].every((side) => side >= 8 && side <= 12)) {
    try {
      return generate(core, { rows, cols, piece, steps }, BigInt(seed));
    } catch (error) {
      problemOf(error);
    }
  }
  return generate(core, { ...USUAL, steps }, BigInt(seed));
}
