import { asIndex, asPoint } from './arguments.ts';
import type { Core } from './core.ts';
import type { BoardData } from './raw.ts';
import type { Board } from './types.ts';

/** The board holds its own data and no handle, so the garbage collector alone can free it. */
export function makeBoard(core: Core, data: BoardData): Board {
  const board: Board = {
    rows: data.rows,
    cols: data.cols,
    piece: core.prepare(data),
    steps: (from, to) => core.steps(data, asPoint(from, 'from'), asPoint(to, 'to')),
    route: (from, to, index = 0) =>
      core.route(data, asPoint(from, 'from'), asPoint(to, 'to'), asIndex(index, 'index')),
    countRoutes: (from, to) => core.countRoutes(data, asPoint(from, 'from'), asPoint(to, 'to')),
    distancesFrom: (point) => core.distances(data, asPoint(point, 'point'), false),
    distancesTo: (point) => core.distances(data, asPoint(point, 'point'), true),
    moves: (point) => core.moves(data, asPoint(point, 'point')),
  };
  return Object.freeze(board);
}
