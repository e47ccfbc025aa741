// Spreading, regions, collections and tours, each beside what a user would otherwise write.
import { spawnSync } from 'node:child_process';
import * as boards from './boards.js';
import { duration, factor, geometricMean, median, printTable, race, timed } from './measure.js';
import * as plain from './plain-answers.js';

const emptyBoard = (rows, cols) => ({ rows, cols, piece: 'knight', obstacles: new Uint8Array(rows * cols) });

/** `calls` are Tiaoma's and the baseline's. Both are given what `question` returns. */
function timesOf([ours, theirs], { rounds, batch = 1, question = () => [] }) {
  return race({ ours: { ask: ours }, theirs: { ask: theirs } }, 'ask', { rounds, batch, question });
}

function rowOf(job, baseline, ...results) {
  const [ours, theirs] = ['ours', 'theirs'].map((name) => geometricMean(results.map((times) => times[name])));
  return [job, duration(ours), baseline, duration(theirs), factor(theirs / ours)];
}

function differentPoints(board, count) {
  const points = new Map();
  while (points.size < count) {
    const point = boards.freePoint(board);
    points.set(`${point}`, point);
  }
  return [...points.values()];
}

/** Enough calls for the clock, and no more. */
const effortFor = (side) => (side > 100 ? { rounds: 4 } : { rounds: 10, batch: Math.ceil(2000 / side) });

function spreadRow({ tiaoma, textbook }, [piece, side, sources]) {
  const results = boards.DENSITIES.map((percent) => {
    const board = boards.randomBoard(side, piece, percent);
    const [ours, theirs] = [tiaoma.board(board), textbook(board)];
    const question = () => [differentPoints(board, sources)];
    return timesOf([(points) => ours.distancesFrom(points), theirs.spread], { ...effortFor(side), question });
  });
  const job = `Spread from ${sources.toLocaleString('en')}, \`${piece}\`, ${side}×${side}`;
  return rowOf(job, 'Textbook', ...results);
}

function regionsRow({ tiaoma }, [piece, side]) {
  const [baseline, find] = piece === 'horse' ? ['Kosaraju', plain.kosaraju] : ['Flood fill', plain.floodFill];
  const results = [10, 25, 40].map((percent) => {
    const board = boards.randomBoard(side, piece, percent);
    const ours = tiaoma.board(board);
    return timesOf([() => ours.regions().labels, () => find(board).labels], effortFor(side));
  });
  return rowOf(`\`regions\`, \`${piece}\`, ${side}×${side}`, baseline, ...results);
}

const SCIPY = `
import sys, timeit, numpy
from scipy import ndimage
free = numpy.frombuffer(sys.stdin.buffer.read(), numpy.uint8).reshape(1000, 1000) == 0
label = lambda: ndimage.label(free, ndimage.generate_binary_structure(2, int(sys.argv[1])))
print(label()[1], 1e6 * sorted(timeit.repeat(label, number=1, repeat=9))[4])`;

/** No row if `python3` lacks SciPy. Both times are medians. */
function sciPyRows({ tiaoma }, piece) {
  const results = [];
  for (const percent of [10, 25, 40]) {
    const board = boards.randomBoard(1000, piece, percent);
    const { status, stdout } = spawnSync('python3', ['-c', SCIPY, piece === 'W' ? 1 : 2], {
      input: board.obstacles,
    });
    if (status !== 0) return [];
    const [count, theirs] = String(stdout).split(' ').map(Number);
    const runs = Array.from({ length: 9 }, () => timed(tiaoma.board(board).regions));
    if (runs[0].result.count !== count) throw new Error('SciPy counts other regions.');
    results.push({ ours: median(runs.map(({ time }) => time)), theirs });
  }
  return [rowOf(`\`regions\`, \`${piece}\`, 1000×1000`, '`scipy.ndimage.label`', ...results)];
}

/** Each call has new flags, so nothing that Tiaoma keeps is of use. */
function collectRow({ tiaoma }, [flags, side]) {
  const board = boards.randomBoard(side, 'horse', 10);
  const ours = tiaoma.board(board);
  const calls = [
    (start, goals) => ours.collect(start, goals)?.steps ?? null,
    (start, goals) => plain.heldKarp(board, start, goals),
  ];
  const question = () => [boards.freePoint(board), differentPoints(board, flags)];
  const effort = flags > 10 ? { rounds: 10 } : effortFor(side);
  return rowOf(
    `\`collect\`, ${flags} flags, ${side}×${side}`,
    'Held–Karp',
    timesOf(calls, { ...effort, question }),
  );
}

/** Tours differ, so what is compared is that each side finds a whole one. */
function tourRow({ tiaoma }, side) {
  const board = emptyBoard(side, side);
  const ours = tiaoma.board(board);
  const [baseline, finds] =
    side <= 6
      ? ['Backtracking', () => plain.backtrack(board, [1, 1], 1) === 1]
      : ['Warnsdorff', () => plain.warnsdorff(board, [1, 1]).length === side * side];
  const calls = [() => ours.tour([1, 1]).route?.length === side * side, finds];
  return rowOf(
    `\`tour\`, ${side}×${side}`,
    baseline,
    timesOf(calls, { rounds: 10, batch: side < 100 ? 20 : 1 }),
  );
}

function countRow({ tiaoma }, [rows, cols]) {
  const board = emptyBoard(rows, cols);
  const ours = tiaoma.board(board);
  const calls = [() => Number(ours.countTours([1, 1])), () => plain.backtrack(board, [1, 1])];
  return rowOf(`\`countTours\`, ${rows}×${cols}`, 'Backtracking', timesOf(calls, { rounds: 3 }));
}

/** Backtracking would take many minutes, so the answer is compared with the known count. */
function largestCountRow({ tiaoma }) {
  const board = tiaoma.board(emptyBoard(6, 6));
  const { ours } = timesOf([() => board.countTours([1, 1]), () => 524_486n], { rounds: 2 });
  return ['`countTours`, 6×6', duration(ours), '', '', ''];
}

const SPREADS = ['horse', 'W'].flatMap((piece) => [
  [piece, 19, 3],
  [piece, 1000, 100],
  [piece, 1000, 100_000],
]);
const REGIONS = ['W', 'K', 'knight', 'horse'].flatMap((piece) => [19, 1000].map((side) => [piece, side]));
const COLLECTIONS = [
  [10, 19],
  [16, 19],
  [10, 1000],
];
const COUNTS = [5, 6].map((cols) => [5, cols]);

export function questions(engines) {
  printTable(
    'The other questions',
    ['Job', 'Tiaoma', 'Baseline', 'Its time', 'Against it'],
    [
      ...SPREADS.map((job) => spreadRow(engines, job)),
      ...REGIONS.map((job) => regionsRow(engines, job)),
      ...['W', 'K'].flatMap((piece) => sciPyRows(engines, piece)),
      ...COLLECTIONS.map((job) => collectRow(engines, job)),
      ...[6, 19, 200].map((side) => tourRow(engines, side)),
      ...COUNTS.map((job) => countRow(engines, job)),
      largestCountRow(engines),
    ],
  );
}
