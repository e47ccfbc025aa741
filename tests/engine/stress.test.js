// The example solutions share no code with the core. They must pass, and each slip in them must be named.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { load } from '../../dist/package/index.js';
import { fromRoot, nativeCompiler, runCommand, scratchFolder, tiaoma } from './judge-support.js';

const t = await load();
const folder = scratchFolder();
let programs = 0;

function compile(format, from = '', to = '') {
  const source = readFileSync(fromRoot(`docs/examples/${format}.cpp`), 'utf8');
  expect(source).toContain(from);
  const program = join(folder, `program-${++programs}`);
  execFileSync(nativeCompiler(), ['-std=c++11', '-x', 'c++', '-', '-o', program], {
    input: source.replace(from, to),
  });
  return program;
}

const stress = (format, ...args) => tiaoma(['stress', '--format', format, ...args]);
const section = (report, heading) => report.split(`${heading}\n`)[1].split('\n\n')[0];

function packOf(format) {
  const out = join(folder, format);
  tiaoma(['testcases', '--format', format, '--out', out]);
  const inputs = readdirSync(out).filter((name) => name.endsWith('.in'));
  return inputs.map((name) => readFileSync(join(out, name), 'utf8'));
}

const MUTATIONS = {
  horse: [
    ['no-leg', 'if (obstacle[leg.row][leg.col]) continue;', ''],
    ['reversed', 'fewest_moves(start, goal)', 'fewest_moves(goal, start)'],
    ['reversed', 'at.row + leap[0] / 2, at.col + leap[1] / 2', 'to.row - leap[0] / 2, to.col - leap[1] / 2'],
    ['floor-leg', 'leap[0] / 2, at.col + leap[1] / 2', '(leap[0] >> 1), at.col + (leap[1] >> 1)'],
    ['lands-on-obstacle', 'if (obstacle[to.row][to.col]) continue;', ''],
    ['swapped-size', 'rows && p.col >= 1 && p.col <= cols', 'cols && p.col >= 1 && p.col <= rows'],
    ['bounds-wide', 'p.row >= 1', 'p.row >= 0'],
    ['bounds-narrow', 'p.col <= cols', 'p.col < cols'],
    ['stale-obstacles', 'std::memset(obstacle, 0, sizeof obstacle);', ''],
    ['missing-move', '{-1, 2}', '{-1, -2}'],
    ['counts-points', 'steps[start.row][start.col] = 0', 'steps[start.row][start.col] = 1'],
    ['wrong-word', 'can not reach!', 'cannot reach!'],
  ],
  race: [
    ['no-elephant', 'leap_count = 12', 'leap_count = 8'],
    ['bounds-wide', 'p.col >= 1', 'p.col >= 0'],
    ['bounds-narrow', 'p.row <= side', 'p.row < 19'],
    ['missing-move', '{-2, 1}', '{-2, -1}'],
  ],
};

describe.each(Object.keys(MUTATIONS))('the %s solution', (format) => {
  const pack = packOf(format);

  test('passes', () => {
    expect(stress(format, '--', compile(format))).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^No difference on 3\d\d inputs/),
    });
  });

  test.each(MUTATIONS[format])('is caught with %s (%s)', (id, from, to) => {
    const program = compile(format, from, to);
    const { status, stdout } = stress(format, '--', program);
    expect(status).toBe(1);
    expect(section(stdout, 'Likely mistakes:').match(/(?<=^ {2})[a-z-]+/gm)).toEqual([id]);

    const input = section(stdout, 'Input:');
    expect(input.split('\n').length).toBeLessThanOrEqual(10);
    expect(`${section(stdout, 'Expected output:')}\n`).toBe(t.judge(input, { format }).output);
    expect(`${section(stdout, 'Your output:')}\n`).toBe(runCommand(program, [], { input }).stdout);
    const { puzzle } = t.fromLink(stdout.match(/^Link: (.*)/m)[1]);
    expect(stdout).toContain(t.toDiagram(puzzle));
    if (format === 'horse') expect(puzzle.rows * puzzle.cols).toBeLessThanOrEqual(20);

    const diagnosed = (text) => t.diagnose(text, runCommand(program, [], { input: text }).stdout, { format });
    const failures = pack.map(diagnosed).filter(({ correct }) => !correct);
    expect(failures).not.toEqual([]);
    for (const { mistakes } of failures) expect(mistakes).toContain(id);
  });
});

describe('a program that goes wrong in other ways', () => {
  const beforeSearch = (code) => compile('horse', 'const int moves =', `${code}; const int moves =`);

  test('a crash is shrunk, and a seed repeats itself', () => {
    const program = beforeSearch('if (rows >= 30) __builtin_abort()');
    const first = stress('horse', '--seed', '4294967295', '--', program);
    expect(first.status).toBe(1);
    expect(first.stdout).toContain('crashed with SIGABRT');
    expect(section(first.stdout, 'Input:')).toBe('1\n30 1\n1 1 1 1\n0');
    expect(stress('horse', '--seed', '4294967295', '--', program)).toEqual(first);
  });

  test('a hang and a flood are stopped', () => {
    const hang = stress('horse', '--time-limit', '0.3', '--', beforeSearch('for (volatile int on = 1; on;)'));
    expect(hang).toMatchObject({ status: 1, stdout: expect.stringContaining('did not end within 0.3 s') });
    const flood = stress(
      'horse',
      '--output-limit',
      '1',
      '--',
      beforeSearch('for (;;) std::puts("\\x1b[2J")'),
    );
    expect(flood).toMatchObject({ status: 1, stdout: expect.stringContaining('more than 1 MiB') });
    expect(flood.stdout).not.toContain('\x1b');
  });

  test('an unknown mistake is given no name', () => {
    const { stdout } = stress(
      'race',
      '--',
      compile('race', 'steps[piece.row][piece.col]', '3 * steps[piece.row][piece.col]'),
    );
    expect(stdout).toContain('No known mistake');
  });

  test('the first difference is named, wherever it is', () => {
    const { stdout } = stress('horse', '--', compile('horse', 'can not reach!', 'none'));
    expect(stdout).toMatch(/^Wrong answer in case 1: expected “can not reach!”, but got “none”/);
    const zeros = stress('knight-table', '--', process.execPath, '-p', '"0 ".repeat(9)');
    expect(zeros.stdout).toMatch(/^Every answer is right, but more output follows: “0 0/);
    // Right but for two entries of each row after the first.
    const script = `"$0" --format knight-table | awk 'NR > 1 && NF > 2 { $2 = $3 = 999 } 1'`;
    const judge = fromRoot('build/native/bin/tiaoma-judge');
    const report = stress('knight-table', '--', 'sh', '-c', script, judge).stdout;
    const right = section(report, 'Expected output:').split('\n')[1].split(' ')[1];
    expect(report.split('\n')[0]).toBe(`Wrong answer at (2,2): expected “${right}”, but got “999”.`);
    expect(stress('race', '--', 'true').stdout).toContain('take out any freopen');
  });

  test('right answers on one line pass, with a warning', () => {
    const warned = (program) => stress('race', '--rounds', '0', '--', program);
    expect(warned(compile('race'))).toMatchObject({ status: 0, stderr: '' });
    expect(warned(compile('race', '%d\\n', '%d '))).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('the line breaks differ'),
    });
  });

  test('a race that is right only on a Go board passes, and is told which judge goes further', () => {
    const small = (side) => compile('race', 'side = 100', `side = ${side}`);
    const beyond = (side) => stress('race', '--rounds', '0', '--', small(side));
    expect(beyond(19)).toMatchObject({ status: 0, stderr: expect.stringContaining('--problem luogu-p1747') });
    expect(beyond(20)).toMatchObject({ status: 0, stderr: expect.stringContaining('--problem ybt-1330') });
    const status = (problem, side) =>
      tiaoma(['stress', '--problem', problem, '--rounds=25', '--', small(side)]).status;
    expect([status('luogu-p1747', 20), status('ybt-1330', 20), status('ybt-1330', 100)]).toEqual([0, 1, 0]);
  });

  test('padding is mentioned, and fails only where the problem demands it', () => {
    const judge = fromRoot('build/native/bin/tiaoma-judge');
    const run = (problem, style) =>
      tiaoma(['stress', '--problem', problem, '--rounds=0', '--', judge, '--problem', style]);
    expect(run('luogu-p1443', 'luogu-p1443-padded')).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('only the padding differs'),
    });
    expect(run('luogu-p1443-padded', 'luogu-p1443')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('wrong-padding'),
    });
  });

  test('a program that cannot take all the queries is caught, and the verdict follows the long input', () => {
    const script = `read n; [ $n -le 30000 ] || exit 7; (echo $n; cat) | "$0" --format knight-queries`;
    const judge = fromRoot('build/native/bin/tiaoma-judge');
    const { status, stdout } = stress('knight-queries', '--rounds=0', '--', 'sh', '-c', script, judge);
    expect([status, stdout.trimEnd().split('\n').at(-1)]).toEqual([
      1,
      'The program ended with exit status 7.',
    ]);
  });

  test('arguments reach it as they are, with no shell', () => {
    const script = 'console.log(process.argv[1]); process.exitCode = 3';
    const { stdout } = stress('race', '--', process.execPath, '-e', script, '$HOME; *');
    expect(stdout).toContain('exit status 3');
    expect(section(stdout, 'Your output:')).toBe('$HOME; *');
  });

  test.each([
    [['--', join(folder, 'missing')], 'no such program'],
    [['--', fromRoot('docs/examples/race.cpp')], 'not executable'],
    [['--', 'python3 a.py'], 'leave out the quotes'],
    [['--seed', '--', 'x'], '--seed needs a value'],
    [[], 'name your program'],
    [['--seed', '1.5', '--', 'x'], '--seed takes a whole number'],
  ])('bad usage %j has exit status 2', (args, cause) => {
    expect(stress('race', ...args)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  });
});
