// The benchmark's tables that set Tiaoma beside the baselines, call for call.
import { ngraph, tunedJavaScript } from './baselines.js';
import * as boards from './boards.js';
import { duration, factor, geometricMean, printTable, race } from './measure.js';

const randomPair = (board) => () => [boards.freePoint(board), boards.freePoint(board)];

const JOBS = [
  { call: 'steps', side: 100, rounds: 10, batch: 60 },
  { call: 'steps', side: 1000, rounds: 5, batch: 8 },
  { call: 'distancesFrom', side: 100, rounds: 15, batch: 20 },
  { call: 'distancesTo', side: 100, rounds: 15, batch: 20 },
  { call: 'distancesFrom', side: 1000, rounds: 8, batch: 1 },
  { call: 'distancesTo', side: 1000, rounds: 8, batch: 1 },
];

const nameOf = ({ call, side }) => `\`${call}\`, ${side}×${side}`;
const meanOf = (results, name) => geometricMean(results.map(({ times }) => times[name]));

function runJob(engines, job) {
  return boards.PIECES.flatMap((piece) =>
    boards.DENSITIES.map((percent) => {
      const board = boards.randomBoard(job.side, piece, percent);
      const contenders = {
        tiaoma: engines.simd.board(board),
        scalar: engines.scalar.board(board),
        textbook: engines.textbook(board),
        javascript: tunedJavaScript(board),
      };
      return { piece, percent, times: race(contenders, job.call, { ...job, question: randomPair(board) }) };
    }),
  );
}

function summaryOf({ job, results }) {
  const ours = meanOf(results, 'tiaoma');
  const [textbook, javascript] = [meanOf(results, 'textbook'), meanOf(results, 'javascript')];
  return [
    nameOf(job),
    ...[ours, meanOf(results, 'scalar'), textbook, javascript].map(duration),
    factor(textbook / ours),
    factor(javascript / ours),
  ];
}

function breakdownOf({ job, results }) {
  const gain = (test) =>
    factor(meanOf(results.filter(test), 'textbook') / meanOf(results.filter(test), 'tiaoma'));
  return [
    nameOf(job),
    ...boards.DENSITIES.map((percent) => gain((result) => result.percent === percent)),
    ...boards.PIECES.map((piece) => gain((result) => result.piece === piece)),
  ];
}

export function randomBoards(engines) {
  const runs = JOBS.map((job) => ({ job, results: runJob(engines, job) }));
  printTable(
    'Random boards',
    ['Job', 'Tiaoma', 'Without SIMD', 'Textbook', 'Tuned JS', 'Against the textbook', 'Against tuned JS'],
    runs.map(summaryOf),
  );
  printTable(
    'Against the textbook, by obstacles and by piece',
    [
      'Job',
      ...boards.DENSITIES.map((percent) => `${percent}%`),
      ...boards.PIECES.map((piece) => `\`${piece}\``),
    ],
    runs.map(breakdownOf),
  );
}

export function otherComparisons(engines) {
  const row = (title, pieces, call, name, rival, effort) => {
    const results = pieces.flatMap((piece) =>
      boards.DENSITIES.map((percent) => {
        const board = boards.randomBoard(100, piece, percent);
        const contenders = { tiaoma: engines.simd.board(board), rival: rival(board) };
        return { times: race(contenders, call, { ...effort, question: randomPair(board) }) };
      }),
    );
    const [ours, theirs] = [meanOf(results, 'tiaoma'), meanOf(results, 'rival')];
    return [title, duration(ours), name, duration(theirs), factor(theirs / ours)];
  };
  const zebra = (call) =>
    row(`\`${call}\`, \`zebra\``, ['zebra'], call, 'Textbook', engines.textbook, { rounds: 10, batch: 50 });
  printTable(
    'A graph library, and a piece that uses the queue, on 100×100',
    ['Job', 'Tiaoma', 'Baseline', 'Its time', 'Against it'],
    [
      row('`steps`', boards.PIECES, 'steps', '`ngraph.path`', ngraph, { rounds: 2, batch: 40 }),
      zebra('steps'),
      zebra('distancesFrom'),
    ],
  );
}

function walledPair(board) {
  return () => [
    boards.freePointWhere(board, (point) => !board.isInside(point)),
    boards.freePointWhere(board, board.isInside),
  ];
}

/** The piece that does worst against the textbook. */
function worstOf(engines, cases, call) {
  const results = cases.map(({ board, question }) => {
    const contenders = { tiaoma: engines.simd.board(board), textbook: engines.textbook(board) };
    const batch = board.rows > 100 ? (call === 'steps' ? 3 : 1) : 100;
    const { tiaoma, textbook } = race(contenders, call, {
      rounds: board.rows > 100 ? 8 : 20,
      batch,
      question,
    });
    return tiaoma / textbook;
  });
  return Math.max(...results);
}

export function mazes(engines) {
  const kinds = [
    ['Winding corridor, 2 wide', boards.windingBoard],
    ['Winding thread, a single route', (side, piece) => boards.threadBoard(side, piece, engines.simd)],
    ['Branching maze', boards.branchingBoard],
    ['Walled-in goal', boards.walledBoard],
  ];
  const rows = kinds.flatMap(([title, make]) =>
    [100, 1000].map((side) => {
      const cases = boards.PIECES.map((piece) => make(side, piece)).map((board) => ({
        board,
        question: board.isInside ? walledPair(board) : randomPair(board),
      }));
      const depths = engines.simd.board(cases[0].board).distancesFrom([1, 1]);
      const layers = cases[0].board.isInside
        ? ''
        : depths.reduce((a, b) => Math.max(a, b)).toLocaleString('en');
      const worst = ['steps', 'distancesFrom', 'distancesTo'].map((call) => worstOf(engines, cases, call));
      return [`${title}, ${side}×${side}`, layers, ...worst.map(factor)];
    }),
  );
  printTable(
    "Mazes: Tiaoma's time over the textbook's, for the worst piece",
    ['Board', 'Layers', '`steps`', '`distancesFrom`', '`distancesTo`'],
    rows,
  );
}
