import type { PuzzleData } from '../engine/raw.ts';

const MOST_STEPS = 1000;
/** A step can hold a whole mask, so large boards get fewer steps. */
const MOST_BYTES = 64 << 20;

/** The puzzles before and after the current one. */
export class History {
  private past: PuzzleData[] = [];
  private future: PuzzleData[] = [];

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  record(before: PuzzleData): void {
    this.future = [];
    this.past.push(before);
    const masks = new Set(this.past.map(({ board }) => board.obstacles));
    const bytes = [...masks].reduce((sum, mask) => sum + mask.length, 0);
    if (this.past.length > MOST_STEPS || bytes > MOST_BYTES) this.past.shift();
  }

  undo(current: PuzzleData): PuzzleData {
    return step(this.past, this.future, current);
  }

  redo(current: PuzzleData): PuzzleData {
    return step(this.future, this.past, current);
  }
}

function step(from: PuzzleData[], to: PuzzleData[], current: PuzzleData): PuzzleData {
  const next = from.pop();
  if (next) to.push(current);
  return next ?? current;
}
