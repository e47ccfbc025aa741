// Routes and their counts: for trips of every length, and for pieces with as many leaps as are allowed.
import { freshEngine } from '../engine/fresh-engine.js';
import { isBlockable, leapsOf } from './baselines.js';
import * as boards from './boards.js';
import { duration, factor, geometricMean, printTable, race, timed } from './measure.js';

const TOO_MANY = 10n ** 1000n;

/** Nothing past the limits of counting. */
function countOn(board, from, to) {
  try {
    return board.countRoutes(from, to);
  } catch (error) {
    if (error.code !== 'limit') throw error;
  }
}

/** The textbook's queue, which also adds up the routes to each point. It stops after the goal's layer. */
function countingSearch(board) {
  const { rows, cols, obstacles } = board;
  const [leaps, blockable] = [leapsOf(board.piece), isBlockable(board.piece)];
  const [distances, queue] = [new Int32Array(rows * cols), new Int32Array(rows * cols)];
  const counts = new Array(rows * cols).fill(0n);
  return (from, to) => {
    const [start, goal] = [boards.indexOf(board, from), boards.indexOf(board, to)];
    distances.fill(-1);
    [distances[start], queue[0], counts[start]] = [0, start, 1n];
    for (let head = 0, tail = 1; head < tail && distances[queue[head]] !== distances[goal]; head++) {
      const at = queue[head];
      const [row, col] = [Math.floor(at / cols), at % cols];
      for (const leap of leaps) {
        if (row + leap[0] < 0 || row + leap[0] >= rows || col + leap[1] < 0 || col + leap[1] >= cols)
          continue;
        const next = at + leap[0] * cols + leap[1];
        if (obstacles[next] || (blockable && obstacles[at + leap[2] * cols + leap[3]])) continue;
        if (distances[next] < 0) {
          distances[next] = distances[at] + 1;
          counts[next] = counts[at];
          queue[tail++] = next;
        } else if (distances[next] > distances[at]) counts[next] += counts[at];
      }
    }
    if (distances[goal] < 0) return 0n;
    return counts[goal] < TOO_MANY ? counts[goal] : undefined;
  };
}

/** Two free points that are `span` rows or columns apart. */
const tripOf = (board, span) => () => {
  for (;;) {
    const [from, aside] = [boards.freePoint(board), Math.floor(Math.random() * (span + 1))];
    const to = Math.random() < 0.5 ? [from[0] + span, from[1] + aside] : [from[0] - aside, from[1] - span];
    const isOnBoard = to.every((number) => number >= 1 && number <= board.rows);
    if (isOnBoard && !board.obstacles[boards.indexOf(board, to)]) return [from, to];
  }
};

/** Routes of one length may differ, so their lengths are compared. */
function tripTimes({ tiaoma, textbook }, board, span) {
  const lengthOf = (solver) => (from, to) => solver.route(from, to)?.length;
  const ours = tiaoma.board(board);
  const contenders = {
    ours: { route: lengthOf(ours), count: (from, to) => countOn(ours, from, to) },
    theirs: { route: lengthOf(textbook(board)), count: countingSearch(board) },
  };
  const effort = { rounds: 4, batch: span > 100 ? 1 : 20, question: tripOf(board, span) };
  return ['route', 'count'].map((call) => race(contenders, call, effort));
}

function tripRow(engines, title, cases, span) {
  const results = cases.map((board) => tripTimes(engines, board, span));
  const cells = [0, 1].flatMap((call) => {
    const gains = results.map((times) => times[call].theirs / times[call].ours);
    const time = geometricMean(results.map((times) => times[call].ours));
    return [duration(time), `${factor(geometricMean(gains))} (${factor(Math.min(...gains))})`];
  });
  return [title, span, ...cells];
}

export async function trips(engines) {
  const pieces = ['horse', 'knight', 'W'];
  const random = pieces.flatMap((piece) =>
    [0, 25].map((percent) => boards.randomBoard(1000, piece, percent)),
  );
  const mazes = pieces.map((piece) => boards.branchingBoard(1000, piece));
  printTable(
    'Trips on 1000×1000, against the textbook; in brackets, on the worst board',
    ['Boards', 'Rows or columns apart', '`route`', 'Against it', '`countRoutes`', 'Against it'],
    [
      ...[2, 10, 50, 250, 900].map((span) => tripRow(engines, 'Random', random, span)),
      ...[2, 50, 900].map((span) => tripRow(engines, 'Branching mazes', mazes, span)),
    ],
  );
  const { t, memory } = await freshEngine();
  const board = t.board({ rows: 4096, cols: 4096, piece: 'horse' });
  const times = [1, 2].map((row) => duration(timed(() => board.route([row, 1], [row + 1, 3])).time));
  const megabytes = `${(memory.buffer.byteLength / 1e6).toFixed(0)} MB`;
  printTable('One leap on 4096×4096', ['The first', 'The next', 'Wasm memory'], [[...times, megabytes]]);
}

const LONG_ATOMS = Array.from({ length: 8 }, (_, i) => `(${2 * i + 1},${32 - i})`);
export const MANY_LEAPS = {
  Short: '(0,1)(1,1)(0,2)(1,2)(2,2)(0,3)(1,3)(2,3)(3,3)(1,4)(3,4)',
  Long: LONG_ATOMS.join(''),
  'Long and blockable': LONG_ATOMS.map((atom) => `n${atom}`).join(''),
  'All to the next row': Array.from({ length: 64 }, (_, i) => `[1,${i - 31}]`).join(''),
};

export function manyLeaps({ tiaoma }) {
  const rows = Object.entries(MANY_LEAPS).map(([title, piece]) => {
    const board = tiaoma.board({ rows: 1000, cols: 1000, piece });
    const { result, time } = timed(() => countOn(board, [1, 1], [1000, 1000]));
    return [title, result ? `${String(result).length} digits` : '`limit`', duration(time)];
  });
  printTable('`countRoutes` with 64 leaps, across an empty 1000×1000', ['Leaps', 'Answer', 'Time'], rows);
}
