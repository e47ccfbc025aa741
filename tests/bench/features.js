// Every other call of the API and both commands, on a small input and a large one. No baseline does these jobs
// whole, so the table is for finding a call that is out of line with its neighbours.
import { spawnSync } from 'node:child_process';
import { freePoint, randomBoard } from './boards.js';
import { duration, median, printTable, timed } from './measure.js';

const SIDES = [100, 1000];
const medianOf = (measure) => duration(median(Array.from({ length: 3 }, measure)));

/** 15% obstacles, with the corners cleared so that there is a route. */
function puzzleOf(side, piece = 'horse') {
  const board = randomBoard(side, piece, 15);
  for (let row = 0; row < 4; row++) {
    board.obstacles.fill(0, row * side, row * side + 4);
    board.obstacles.fill(0, (side - row) * side - 4, (side - row) * side);
  }
  return { ...board, starts: [[1, 1]], goal: [side, side] };
}

function asking(question, side, starts, goals = 0) {
  const { goal, ...puzzle } = puzzleOf(side);
  const points = (count) => [
    ...new Map(Array.from({ length: count }, () => freePoint(puzzle)).map((p) => [`${p}`, p])).values(),
  ];
  return { ...puzzle, question, starts: points(starts), goals: points(goals) };
}

function gridOf(side, [usual, rare], share, gap = '') {
  const row = () => Array.from({ length: side }, () => (Math.random() < share ? rare : usual)).join(gap);
  return `${side} ${side}\n${Array.from({ length: side }, row).join('\n')}\n`;
}

const rooms = (side) => gridOf(side, '.#', 0.4);
const tomatoes = (side) => gridOf(side, '01', 0.001, ' ');

/** Each is a call, and what makes its arguments for a side. */
const callsOf = (t) => ({
  '`solve`, 8 starts': [t.solve, (side) => [asking('route', side, 8, 1)]],
  '`solve`, 16 flags to collect': [t.solve, (side) => [asking('collect', side, 1, 16)]],
  '`solve`, a tour of an empty board': [
    t.solve,
    (side) => [{ rows: side, cols: side, piece: 'knight', question: 'tour', starts: [[1, 1]] }],
  ],
  '`search`, `bfs`': [t.search, (side) => [puzzleOf(side)]],
  '`search`, `dfs`': [t.search, (side) => [puzzleOf(side), { algorithm: 'dfs' }]],
  '`toLink`': [t.toLink, (side) => [puzzleOf(side)]],
  '`fromLink`': [t.fromLink, (side) => [t.toLink(puzzleOf(side))]],
  '`toDiagram`': [t.toDiagram, (side) => [puzzleOf(side)]],
  '`generate`, 5 flags': [t.generate, (side) => [{ rows: side, cols: side, steps: side, flags: 5, seed: 1 }]],
  '`judge`, `cses-1192`': [t.judge, (side) => [rooms(side), { problem: 'cses-1192' }]],
  '`judge`, `boj-7576`': [t.judge, (side) => [tomatoes(side), { problem: 'boj-7576' }]],
  '`diagnose`, a wrong answer to `cses-1192`': [
    t.diagnose,
    (side) => [rooms(side), '7', { problem: 'cses-1192' }],
  ],
  '`diagnose`, a wrong answer to `boj-7576`': [
    t.diagnose,
    (side) => [tomatoes(side), '7', { problem: 'boj-7576' }],
  ],
});

function runCommand([program, ...args], input) {
  const start = performance.now();
  const { status } = spawnSync(program, args, { input, stdio: ['pipe', 'ignore', 'ignore'] });
  if (status !== 0) throw new Error(`${args.join(' ')} failed.`);
  return 1000 * (performance.now() - start);
}

function commandsOf(t, tiaomaJudge) {
  const tiaoma = (...args) => [process.execPath, 'dist/package/cli.js', ...args];
  const diagram = (side) => t.toDiagram(puzzleOf(side));
  return {
    '`tiaoma solve`': [tiaoma('solve'), diagram],
    '`tiaoma link`': [tiaoma('link'), diagram],
    '`tiaoma judge`, `cses-1192`': [tiaoma('judge', '--problem', 'cses-1192'), rooms],
    '`tiaoma-judge`, `cses-1192`': [[tiaomaJudge, '--problem', 'cses-1192'], rooms],
  };
}

export function features({ tiaoma }, tiaomaJudge) {
  const calls = Object.entries(callsOf(tiaoma)).map(([title, [call, argumentsFor]]) => [
    title,
    ...SIDES.map(argumentsFor).map((args) => medianOf(() => timed(() => call(...args)).time)),
  ]);
  const commands = Object.entries(commandsOf(tiaoma, tiaomaJudge)).map(([title, [command, inputFor]]) => [
    `${title}, whole process`,
    ...SIDES.map(inputFor).map((input) => medianOf(() => runCommand(command, input))),
  ]);
  printTable(
    'Other calls and commands',
    ['Job', ...SIDES.map((side) => `${side}×${side}`)],
    [...calls, ...commands],
  );
}
