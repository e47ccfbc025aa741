// The benchmark's tables on what is not a call on a prepared board: preparing one, memory, judging, generating.
import { spawnSync } from 'node:child_process';
import { closeSync, openSync, writeFileSync } from 'node:fs';
import { freshEngine } from '../engine/fresh-engine.js';
import { ngraph, tunedJavaScript } from './baselines.js';
import * as boards from './boards.js';
import { duration, factor, geometricMean, median, printTable, race, timed } from './measure.js';

/** A board's tables are built by its first question, so that is timed too. */
export function preparation(engines) {
  const rows = [100, 1000].map((side) => {
    const cost = (work, rounds = side > 100 ? 3 : 50) => {
      const times = boards.PIECES.map((piece) => {
        const board = boards.randomBoard(side, piece, 10);
        return median(Array.from({ length: rounds }, () => timed(() => work(board)).time));
      });
      return duration(geometricMean(times));
    };
    const ask = (call) => (board) =>
      engines.tiaoma.board(board)[call](boards.freePoint(board), boards.freePoint(board));
    return [
      `${side}×${side}`,
      cost(engines.tiaoma.board),
      cost(ask('steps'), side > 100 ? 25 : 50),
      cost(ask('distancesTo'), side > 100 ? 9 : 50),
      cost(engines.textbook),
      cost(tunedJavaScript),
      side > 100 ? 'not run' : cost(ngraph, 3),
    ];
  });
  printTable(
    'Preparing a board with 10% obstacles',
    [
      'Board',
      '`t.board`',
      'With its first `steps`',
      'With its first `distancesTo`',
      'Textbook',
      'Tuned JS',
      '`ngraph.graph`',
    ],
    rows,
  );
}

function nanosecondsPerPoint(t, board, rounds) {
  const contenders = { tiaoma: t.board(board) };
  const question = () => [boards.freePoint(board)];
  const times = ['distancesFrom', 'distancesTo'].map((call) => {
    const { tiaoma } = race(contenders, call, { rounds, batch: 1, question });
    // So that the memory reported includes the tables for one pair.
    contenders.tiaoma.steps(boards.freePoint(board), boards.freePoint(board));
    return tiaoma;
  });
  return (1000 * geometricMean(times)) / board.obstacles.length;
}

/** Each board gets an engine of its own, since wasm memory never shrinks. */
export async function largestBoard() {
  const rows = [];
  for (const [piece, percent] of [
    ['knight', 0],
    ['horse', 10],
    ['horse-elephant', 25],
  ]) {
    const { t, memory } = await freshEngine();
    const small = nanosecondsPerPoint(t, boards.randomBoard(1000, piece, percent), 15);
    const large = nanosecondsPerPoint(t, boards.randomBoard(4096, piece, percent), 3);
    const megabytes = memory.buffer.byteLength / 1e6;
    rows.push([
      `\`${piece}\`, ${percent}%`,
      `${small.toFixed(1)} ns`,
      `${large.toFixed(1)} ns`,
      factor(large / small),
      `${megabytes.toFixed(0)} MB`,
    ]);
  }
  printTable(
    'All distances on 4096×4096',
    ['Board', 'Per point, 1000×1000', 'Per point, 4096×4096', 'Ratio', 'Wasm memory'],
    rows,
  );
}

function horseCase() {
  const board = boards.randomBoard(100, 'horse', 10);
  const lines = [];
  for (let at = board.obstacles.indexOf(1); at >= 0; at = board.obstacles.indexOf(1, at + 1)) {
    lines.push(`${Math.floor(at / 100) + 1} ${(at % 100) + 1}\n`);
  }
  const ends = [...boards.freePoint(board), ...boards.freePoint(board)];
  return `100 100\n${ends.join(' ')}\n${lines.length}\n${lines.join('')}`;
}

function runProcess([program, ...args], file) {
  const input = openSync(file, 'r');
  const start = performance.now();
  const { status, stdout } = spawnSync(program, args, { stdio: [input, 'pipe', 'ignore'], encoding: 'utf8' });
  const time = 1000 * (performance.now() - start);
  closeSync(input);
  if (status !== 0) throw new Error(`${program} failed.`);
  return { time, stdout };
}

export function judge({ tiaomaJudge, textbookJudge, inputFile }) {
  const commands = [[textbookJudge], [tiaomaJudge, '--format', 'horse'], [tiaomaJudge]];
  const times = commands.map(() => []);
  for (let round = 0; round < 5; round++) {
    writeFileSync(inputFile, `2000\n${Array.from({ length: 2000 }, horseCase).join('')}`);
    const runs = commands.map((command) => runProcess(command, inputFile));
    if (runs.some(({ stdout }) => stdout !== runs[0].stdout))
      throw new Error(`The judges disagree on ${inputFile}.`);
    for (const [i, { time }] of runs.entries()) times[i].push(time);
  }
  const [textbook, ...ours] = times.map(median);
  printTable(
    '2,000 `horse` cases of 100×100 with 10% obstacles, whole process',
    ['Command', 'Time', 'Textbook C', 'Against it'],
    ['`tiaoma-judge --format horse`', '`tiaoma-judge`, detecting the format'].map((title, i) => [
      title,
      duration(ours[i]),
      duration(textbook),
      factor(textbook / ours[i]),
    ]),
  );
}

/** The right answer is 2730. The mistakes that give the wrong one must be replayed on every case. */
export function diagnosis({ tiaoma }) {
  const input = `10\n${'4096 4096\n1 1 4096 4096\n0\n'.repeat(10)}`;
  const rows = ['2729', '2732', 'can not reach!'].map((last) => {
    const { result, time } = timed(() => tiaoma.diagnose(input, `${'2730\n'.repeat(9)}${last}\n`));
    if (result.firstWrongCase !== 10) throw new Error('Only the last case should be wrong.');
    return [`\`${last}\``, duration(time), duration(timed(() => tiaoma.judge(input)).time)];
  });
  printTable(
    'Ten empty 4096×4096 `horse` cases from corner to corner, with the last answer wrong',
    ['It is', '`diagnose`', '`judge`'],
    rows,
  );
}

function timeToGenerate(t, steps, seed) {
  const start = performance.now();
  try {
    t.generate({ rows: 10, cols: 9, piece: 'horse', steps, seed });
  } catch (error) {
    if (error.code !== 'no-puzzle') throw error;
  }
  return 1000 * (performance.now() - start);
}

export function generator({ tiaoma }) {
  const row = (fewest, most, seeds) => {
    const times = [];
    for (let steps = fewest; steps <= most; steps++)
      for (let seed = 0; seed < seeds; seed++) times.push(timeToGenerate(tiaoma, steps, seed));
    return [`${fewest} to ${most}`, seeds, duration(median(times)), duration(Math.max(...times))];
  };
  printTable(
    'Generating a puzzle for the horse on 10×9, or giving up',
    ['Moves', 'Seeds for each', 'Median', 'Longest'],
    [row(3, 12, 100), row(1, 89, 5)],
  );
}
