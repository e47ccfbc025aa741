// Changes to an author's marks. Each gives the lists that it changed, for `Core.writeMarks`.
import { samePoint } from '../wasm/points.ts';
import type { Mark, Marks, Point, PuzzleData, Size } from '../wasm/types.ts';
import { clampTo, isOn } from './edits.ts';

export type MarkLists = Partial<Omit<Marks, 'depth'>>;

/** Whether a highlight's rectangle holds this point. */
export function covers({ from, to }: Mark, [row, col]: Point): boolean {
  return row >= from[0] && row <= to[0] && col >= from[1] && col <= to[1];
}

export function endsOn({ from, to }: Mark, point: Point): boolean {
  return samePoint(from, point) || samePoint(to, point);
}

export function joinsStartAndGoal({ starts, goal }: PuzzleData, path: readonly Point[]): boolean {
  return starts.some((start) => samePoint(start, path[0])) && samePoint(goal, path[path.length - 1]);
}

export function eraseMarks({ labels, highlight, arrows }: Marks, point: Point): MarkLists {
  return {
    labels: labels.filter((mark) => !endsOn(mark, point)),
    highlight: highlight.filter((mark) => !covers(mark, point)),
    arrows: arrows.filter((mark) => !endsOn(mark, point)),
  };
}

/** What is left of them on a board of another size. */
export function cropMarks({ labels, highlight, arrows, path }: Marks, size: Size): MarkLists {
  const fits = ({ from, to }: Mark): boolean => isOn(size, from) && isOn(size, to);
  return {
    labels: labels.filter(fits),
    highlight: highlight.map((mark) => ({ ...mark, to: clampTo(size, mark.to) })).filter(fits),
    arrows: arrows.filter(fits),
    path: path[0] && isOn(size, path[0]) ? path : [],
  };
}
