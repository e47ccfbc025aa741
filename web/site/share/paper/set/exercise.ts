// A puzzle of a set with its answer. It is solved once, since a best block can take a while.
import { MODES } from '../../../../element/modes/index.ts';
import { type PuzzleKind, puzzleKind, withClosingLeap } from '../../../../state/questions.ts';
import { Session } from '../../../../state/session.ts';
import type { Core } from '../../../../wasm/core.ts';
import { goalOf, indexOf, pointsOf, toPoints } from '../../../../wasm/points.ts';
import type { Point, PuzzleData, View } from '../../../../wasm/types.ts';

interface Answer {
  /** A closed tour's ends on its start. Null if there is none, or if none was found. */
  route: Point[] | null;
  stones: Point[];
  /** The search reached its limit, so a missing route proves nothing. */
  isUnknown: boolean;
}

export interface Exercise extends Answer {
  /** Its place in the set, from 1. */
  number: number;
  session: Session;
  kind: PuzzleKind;
  /** How many stones a block allows. */
  allowed: number;
}

function bestRoute({ outcome, puzzle }: Session): Answer {
  const route = pointsOf(outcome?.route && withClosingLeap(puzzle, outcome.route));
  return { route, stones: [], isUnknown: !outcome || outcome.reason === 'tour-unknown' };
}

function bestBlock({ core, queries, puzzle }: Session, allowed: number): Answer {
  const { board, starts } = puzzle;
  const best = queries.ask('par', 'bestBlock', board, starts, goalOf(puzzle), allowed).value;
  if (!best) return { route: null, stones: [], isUnknown: true };
  const stones = toPoints(best.stones);
  const obstacles = board.obstacles.slice();
  for (const stone of stones) obstacles[indexOf(board, stone)] = 1;
  const [trip] = core.solve({ ...puzzle, board: { ...board, obstacles } }).results;
  return { route: pointsOf(trip?.route), stones, isUnknown: false };
}

export function exerciseOf(core: Core, puzzle: PuzzleData, view: View, number: number): Exercise {
  // With no queue, a session answers at once.
  const session = new Session(MODES, core, puzzle);
  const { coords = session.view.coords, look = session.view.look, caption = '' } = view;
  session.show({ mode: 'explore', coords, look, caption });
  const kind = puzzleKind(puzzle, view);
  const allowed = view.stones || 1;
  const answer = kind === 'block' ? bestBlock(session, allowed) : bestRoute(session);
  return { number, session, kind, allowed, ...answer };
}
