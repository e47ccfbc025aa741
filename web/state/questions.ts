// What a puzzle asks, and changes to that: its question, and the flags or sources that are added and removed like obstacles.
import type { Core } from '../wasm/core.ts';
import { isAmong, pointAt, samePoint, toRoute } from '../wasm/points.ts';
import type { ModeName, Point, PuzzleData, Question, Route, Task, View } from '../wasm/types.ts';
import { type Edited, emptyPoint, hasObstacle, isOn, pointsBetween } from './edits.ts';

/** The kinds of puzzle that are set for somebody to solve. */
export type PuzzleKind = 'route' | 'collect' | 'tour' | 'closedTour' | 'block';

export function puzzleKind({ question, closed }: Task, { mode }: View): PuzzleKind {
  if (mode === 'block') return 'block';
  if (question === 'tour') return closed ? 'closedTour' : 'tour';
  return question === 'collect' ? 'collect' : 'route';
}

/** The core lists each point of a closed tour once. To be drawn or named, it also needs the leap back to its start. */
export function withClosingLeap({ closed }: Task, route: Route): Route {
  if (!closed) return route;
  const { coordinates } = route;
  const longer = new Int32Array(coordinates.length + 2);
  longer.set(coordinates);
  longer.set(coordinates.subarray(0, 2), coordinates.length);
  return toRoute(longer) as Route;
}

/** The same board with another question, and as many of its starts and flags as that takes. */
export function ask(core: Core, puzzle: PuzzleData, question: Question): Edited {
  if (question === puzzle.question) return puzzle;
  const { board } = puzzle;
  const { mostStarts, mostGoals } = core.shapeOf(question);
  const starts = puzzle.starts
    .slice(0, mostStarts)
    .filter((point, i, all) => question !== 'spread' || !isAmong(all.slice(0, i), point));
  const goals = puzzle.goals.slice(0, mostGoals);
  if (mostStarts > 0 && starts.length === 0) {
    const first = board.obstacles.indexOf(0);
    if (first < 0) return 'noRoom';
    starts.push(pointAt(board, first));
  }
  if (mostGoals > 0 && goals.length === 0)
    goals.push(emptyPoint(board, [board.rows, board.cols], starts) ?? (starts[0] as Point));
  return { board, question, starts, goals, closed: false };
}

/** The puzzle itself if the mode can ask it, and else a route to its flags or to the first of them. */
export function suitedTo(core: Core, puzzle: PuzzleData, mode: ModeName): Edited {
  if (core.modeTakes(mode, puzzle)) return puzzle;
  const route = ask(core, puzzle, 'route');
  return typeof route === 'string' || core.modeTakes(mode, route)
    ? route
    : { ...route, goals: route.goals.slice(0, 1) };
}

/** What a question has any number of: the sources of a spread, and otherwise its flags. */
export function markersOf({ question, starts, goals }: PuzzleData): readonly Point[] {
  return question === 'spread' ? starts : goals;
}

/** Adds those on the free points of a stroke, or removes them. What cannot all be done is not done. */
export function paintMarkers(
  core: Core,
  puzzle: PuzzleData,
  from: Point,
  to: Point,
  present: boolean,
): Edited {
  const { board, question, starts } = puzzle;
  const [old, stroke] = [markersOf(puzzle), pointsBetween(from, to).filter((point) => isOn(board, point))];
  const isEmpty = (point: Point): boolean =>
    !hasObstacle(board, point) && !isAmong(old, point) && !isAmong(starts, point);
  const added = stroke.filter((point, i) => isEmpty(point) && !samePoint(point, stroke[i - 1]));
  const markers = present ? [...old, ...added] : old.filter((point) => !isAmong(stroke, point));
  if (markers.length === old.length) return puzzle;
  if (question === 'spread') return markers.length === 0 ? 'lastSource' : { ...puzzle, starts: markers };
  if (markers.length > core.shapeOf(question).mostGoals) return 'tooMany';
  return markers.length === 0 ? 'lastFlag' : { ...puzzle, goals: markers };
}
