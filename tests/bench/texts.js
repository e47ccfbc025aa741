// Large texts, in and out: a diagram of a million points, and a judge's table of 13 million.
import { spawnSync } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import { randomBoard } from './boards.js';
import { duration, factor, median, printTable, race } from './measure.js';

/** What a user would write for one known layout. It checks nothing. */
function naiveObstacles(text) {
  const obstacles = [];
  let row = 0;
  for (const line of text.split('\n')) {
    if (line.trim() === '') continue;
    row++;
    for (let i = 0, col = 0; i < line.length; i++) {
      if (line[i] === ' ' || line[i] === ',') continue;
      col++;
      if (line[i] === '#') obstacles.push([row, col]);
    }
  }
  return obstacles;
}

function diagramOf(percent, separator) {
  const cells = Array.from(randomBoard(1000, 'horse', percent).obstacles, (wall) => (wall ? '#' : '.'));
  [cells[0], cells[cells.length - 1]] = ['S', 'G'];
  return Array.from({ length: 1000 }, (_, i) => cells.slice(1000 * i, 1000 * i + 1000).join(separator)).join(
    '\n',
  );
}

export function diagrams({ tiaoma }) {
  const contenders = {
    ours: { read: (text) => tiaoma.fromDiagram(text).obstacles.length },
    naive: { read: (text) => naiveObstacles(text).length },
  };
  const row = (title, text, rounds = 20) => {
    const { ours, naive } = race(contenders, 'read', { rounds, batch: 1, question: () => [text] });
    return [title, duration(ours), duration(naive), factor(naive / ours)];
  };
  printTable(
    '`fromDiagram`',
    ['Text', 'Tiaoma', 'Naive JavaScript', 'Against it'],
    [
      ...[0, 10, 30].map((percent) => row(`1000×1000, ${percent}% obstacles`, diagramOf(percent, ''))),
      row('The same at 10%, with spaces', diagramOf(10, ' ')),
      row('The same with commas', diagramOf(10, ',')),
      row('30 million blank lines', `S.${'\n'.repeat(30e6)}.G`, 2),
    ],
  );
}

/** Makes Node say, as it ends, the most memory that it has held. */
const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

function runToFile([program, ...args]) {
  const output = openSync('build/bench/table.txt', 'w');
  const start = performance.now();
  const { status, stderr } = spawnSync(program, args, { input: '3600\n', stdio: ['pipe', output, 'pipe'] });
  const time = 1000 * (performance.now() - start);
  closeSync(output);
  if (status !== 0) throw new Error(`${program} failed.`);
  return { time, kilobytes: Number(stderr) };
}

export function largeOutput(tiaomaJudge) {
  const format = ['--format', 'knight-corner'];
  const node = [process.execPath, '--import', REPORT_MEMORY, 'dist/package/cli.js', 'judge', ...format];
  const rounds = Array.from({ length: 7 }, () => [node, [tiaomaJudge, ...format]].map(runToFile));
  const [wasm, native] = [0, 1].map((i) => median(rounds.map((runs) => runs[i].time)));
  const megabytes = `${(median(rounds.map(([run]) => run.kilobytes)) / 1000).toFixed(0)} MB`;
  printTable(
    '`knight-corner` 3600 into a file, whole process',
    ['`tiaoma judge`', 'Its memory', '`tiaoma-judge`', 'Their ratio'],
    [[duration(wasm), megabytes, duration(native), factor(wasm / native)]],
  );
}
