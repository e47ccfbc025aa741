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

/** The same calls with an array to fill: one for each answer of a batch, so that all can be compared. */
function filling(contender, { side, batch }) {
  const tables = Array.from({ length: batch }, () => new Int32Array(side * side).fill(1));
  let calls = 0;
  const fill = (call) => (point) => contender[call](point, tables[calls++ % batch]);
  return { distancesFrom: fill('distancesFrom'), distancesTo: fill('distancesTo') };
}

function timesOn(board, job, engines, rivals = {}) {
  const contenders = { tiaoma: engines.tiaoma.board(board), textbook: engines.textbook(board), ...rivals };
  if (job.call !== 'steps') {
    contenders.tiaomaFilling = filling(contenders.tiaoma, job);
    contenders.textbookFilling = filling(contenders.textbook, job);
  }
  const question = job.call === 'steps' ? randomPair(board) : () => [boards.freePoint(board)];
  return race(contenders, job.call, { ...job, question });
}

function runJob(engines, job) {
  return boards.PIECES.flatMap((piece) =>
    boards.DENSITIES.map((percent) => {
      const board = boards.randomBoard(job.side, piece, percent);
      return { piece, percent, times: timesOn(board, job, engines, { javascript: tunedJavaScript(board) }) };
    }),
  );
}

function summaryOf({ job, results }) {
  const ours = meanOf(results, 'tiaoma');
  const [textbook, javascript] = [meanOf(results, 'textbook'), meanOf(results, 'javascript')];
  return [
    nameOf(job),
    ...[ours, textbook, javascript].map(duration),
    factor(textbook / ours),
    factor(javascript / ours),
  ];
}

/** What no search can beat: a table written once, and copied out once. */
function leastTimes({ side, batch }) {
  const own = new Int32Array(side * side);
  const copier = {
    distancesFrom(_, into) {
      own.fill(-1);
      into?.set(own);
      return into ?? own.slice();
    },
  };
  const contenders = { copying: copier, filling: filling(copier, { side, batch }) };
  return race(contenders, 'distancesFrom', { rounds: 30, batch, question: () => [] });
}

function fillingOf({ job, results }) {
  const [ours, textbook] = [meanOf(results, 'tiaomaFilling'), meanOf(results, 'textbookFilling')];
  const least = leastTimes(job);
  return [
    nameOf(job),
    duration(ours),
    factor(textbook / ours),
    duration(least.filling),
    duration(least.copying),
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
    ['Job', 'Tiaoma', 'Textbook', 'Tuned JS', 'Against the textbook', 'Against tuned JS'],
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
  printTable(
    'All distances, with an array to fill',
    ['Job', 'Tiaoma', 'Against the textbook', 'The limit', 'The limit, with a new array'],
    runs.filter(({ job }) => job.call !== 'steps').map(fillingOf),
  );
}

export function otherPieces(engines) {
  const jobs = JOBS.filter(({ call }) => call !== 'distancesTo');
  const gain = (piece, job) => {
    const results = boards.DENSITIES.map((percent) => ({
      times: timesOn(boards.randomBoard(job.side, piece, percent), job, engines),
    }));
    const ratio = (way) => factor(meanOf(results, `textbook${way}`) / meanOf(results, `tiaoma${way}`));
    return job.call === 'steps' ? ratio('') : `${ratio('')} (${ratio('Filling')})`;
  };
  printTable(
    'Other pieces against the textbook; in brackets, with an array to fill',
    ['Piece', ...jobs.map(nameOf)],
    boards.OTHER_PIECES.map((piece) => [`\`${piece}\``, ...jobs.map((job) => gain(piece, job))]),
  );
}

export function graphLibrary(engines) {
  const results = boards.PIECES.flatMap((piece) =>
    boards.DENSITIES.map((percent) => {
      const board = boards.randomBoard(100, piece, percent);
      const contenders = { tiaoma: engines.tiaoma.board(board), library: ngraph(board) };
      return { times: race(contenders, 'steps', { rounds: 2, batch: 40, question: randomPair(board) }) };
    }),
  );
  const [ours, theirs] = [meanOf(results, 'tiaoma'), meanOf(results, 'library')];
  printTable(
    'A graph library',
    ['Job', 'Tiaoma', '`ngraph.path`', 'Against it'],
    [[nameOf(JOBS[0]), duration(ours), duration(theirs), factor(theirs / ours)]],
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
    const contenders = { tiaoma: engines.tiaoma.board(board), textbook: engines.textbook(board) };
    const batch = board.rows > 100 ? (call === 'steps' ? 3 : 1) : 100;
    const { tiaoma, textbook } = race(contenders, call, {
      rounds: board.rows > 100 ? 8 : 20,
      batch,
      question: call === 'steps' ? question : () => question().slice(0, 1),
    });
    return textbook / tiaoma;
  });
  return Math.min(...results);
}

export function mazes(engines) {
  const kinds = [
    ['Winding corridor, 2 wide', boards.windingBoard],
    ['Winding thread, a single route', (side, piece) => boards.threadBoard(side, piece, engines.tiaoma)],
    ['Branching maze', boards.branchingBoard],
    ['Walled-in goal', boards.walledBoard],
  ];
  const rows = kinds.flatMap(([title, make]) =>
    [100, 1000].map((side) => {
      const cases = [...boards.PIECES, 'W']
        .map((piece) => make(side, piece))
        .map((board) => ({
          board,
          question: board.isInside ? walledPair(board) : randomPair(board),
        }));
      const depths = engines.tiaoma.board(cases[0].board).distancesFrom([1, 1]);
      const layers = cases[0].board.isInside
        ? ''
        : depths.reduce((a, b) => Math.max(a, b)).toLocaleString('en');
      const worst = ['steps', 'distancesFrom', 'distancesTo'].map((call) => worstOf(engines, cases, call));
      return [`${title}, ${side}×${side}`, layers, ...worst.map(factor)];
    }),
  );
  printTable(
    'Mazes: against the textbook, for the worst piece',
    ['Board', 'Layers', '`steps`', '`distancesFrom`', '`distancesTo`'],
    rows,
  );
}
