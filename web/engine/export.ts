import { loadFullCore } from './full-core.ts';
import { unwrap } from './problems.ts';
import type { Fallible, PuzzleData, Raw } from './raw.ts';

export interface Exported {
  format: string;
  text: string;
}

interface ExportRaw extends Raw {
  judgeExport(puzzle: PuzzleData): Fallible<Exported[]>;
}

/** The puzzle as an input of each judge format that can say exactly it. */
export async function exportPuzzle(puzzle: PuzzleData): Promise<Exported[]> {
  const { raw } = await loadFullCore();
  return unwrap((raw as ExportRaw).judgeExport(puzzle));
}
