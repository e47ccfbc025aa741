// Watching the search for several flags, a spread, regions and a tour. lesson-modes.test.js has the route to one flag.
import { expect, test } from 'vitest';
import { core, engine, open } from './mode-driver.js';

const FLAGS = engine.fromDiagram('piece: walker\n..S.G\nG....');
const SPREAD = engine.fromDiagram('question: spread\npiece: walker\nS..#.\n..S#.');
const ISLANDS = engine.fromDiagram('question: regions\npiece: walker\n..#.\n###.\n.##.');
const tourOf = (rows, cols, more) => ({
  rows,
  cols,
  piece: 'knight',
  question: 'tour',
  starts: [[1, 1]],
  ...more,
});
const RING = tourOf(3, 3, { obstacles: [[2, 2]], closed: true });

const watch = (puzzle, view) => open(puzzle, { mode: 'search', ...view });
const atEnd = (puzzle, view) => watch(puzzle, { step: 999_999_999, ...view });
const lit = (board) => board.texts('.code [aria-current]')[0];
const offered = (board) =>
  board
    .find('option')
    .map(({ attributes }) => attributes.value)
    .filter((value) => !Number(value));

/** What the panel shows at each stop. */
function stopsOf(board) {
  const stops = [];
  for (let isLast = false; !isLast; isLast || board.press('Next step')) {
    const { step, steps } = board.news;
    const [headline] = board.texts('.figure');
    stops.push({ step, headline, sentence: board.remark, line: lit(board), lists: board.texts('.queue li') });
    isLast = step === steps;
  }
  return stops;
}

const firstSaying = (board, words) => stopsOf(board).find(({ sentence }) => sentence.includes(words));

test('a question offers its own searches, and one that does not suit it gives way', () => {
  expect([FLAGS, SPREAD, ISLANDS, RING].map((puzzle) => offered(watch(puzzle)).join(' '))).toEqual([
    'bfs dfs two-ended astar',
    '',
    'bfs dfs',
    'backtrack warnsdorff',
  ]);
  expect(watch(FLAGS, { algorithm: 'warnsdorff' }).remark).toContain('Breadth-first');
  expect(watch(RING, { algorithm: 'astar', compare: 'dfs' }).mode.summary()).toMatch(
    /^Backtracking: .* Warnsdorff: /,
  );
  expect(watch(RING).press('Compare').session.view.compare).toBe('warnsdorff');
  const spread = watch(SPREAD, { compare: 'dfs' });
  expect(spread.texts('.only')).toEqual(['Breadth-first']);
  expect([spread.session.panes, spread.texts('button').includes('Compare')]).toEqual([1, false]);
});

test('with several flags a search ends at the nearest, and depth-first at the first', () => {
  for (const algorithm of ['bfs', 'two-ended', 'astar'])
    expect(atEnd(FLAGS, { algorithm }).figures).toEqual(['2']);
  expect(atEnd(FLAGS, { algorithm: 'dfs' }).remark).toContain(
    '3 moves; 3 points expanded. That is 1 more than the best, 2.',
  );
  const bothEnds = watch(FLAGS, { algorithm: 'two-ended' });
  expect(bothEnds.texts('.queue li')).toEqual(['1,3', '1,5', '2,1']);
  expect(bothEnds.mode.describe([2, 1])).toBe('Flag 2. 0 moves to a flag');
});

test('a spread begins with every source in the queue, and counts what it never reaches', () => {
  const stops = stopsOf(watch(SPREAD));
  expect(stops[0]).toMatchObject({ lists: ['1,1', '2,3'], line: expect.stringContaining('for each source') });
  expect(stops.at(-1)).toMatchObject({
    step: 6 * 5 + 1,
    headline: '1 move',
    sentence: 'The queue is empty. The spread stops after 1 move, with 2 points never reached.',
  });
  expect(atEnd({ ...SPREAD, obstacles: [] }).remark).toContain('Every point is reached within 3 moves.');
});

test.each(['bfs', 'dfs'])('a flood fill by %s shows each scan, and letters its points', (algorithm) => {
  const board = watch(ISLANDS, { algorithm });
  expect([board.figures, board.mode.describe([1, 1])]).toEqual([['0'], 'Empty. not filled yet']);
  const stops = stopsOf(board);
  expect(stops.filter(({ line }) => line.includes('k += 1')).map(({ sentence }) => sentence)).toEqual([
    'The scan finds (1,1) with no letter: region A begins there.',
    'Region A is complete, with 2 points. The scan finds (1,4) with no letter: region B begins there.',
    'Region B is complete, with 3 points. The scan finds (3,1) with no letter: region C begins there.',
  ]);
  expect(stops.at(-1)).toMatchObject({
    headline: '3 regions',
    sentence: 'The scan reaches the end of the board. There are 3 regions. The largest has 3 points.',
  });
  expect(board.mode.describe([3, 4])).toBe('Empty. in region B');
  expect(board.tap([2, 4]).remark).toMatch(/^(Queued|Deeper): \(2,4\).* joins region B/);
});

test('a flood fill is not run where a leap cannot be made back, until an edit mends that', () => {
  const board = watch({ rows: 2, cols: 3, piece: 'horse', question: 'regions', obstacles: [[1, 2]] });
  const { count } = engine.solve({
    rows: 2,
    cols: 3,
    piece: 'horse',
    question: 'regions',
    obstacles: [[1, 2]],
  }).regions;
  expect(board.remark).toMatch(/^Flood fill does not apply here: .* from \(2,3\) to \(1,1\), but not back\./);
  expect(board.remark).toContain(`The board has ${count} regions.`);
  expect([board.mode.summary(), board.news, board.find('.code')]).toEqual([board.remark, undefined, []]);
  expect(board.press('Obstacle').tap([1, 2]).remark).toContain('Flood fill begins.');
});

test('backtracking unmarks the point that it backs out of', () => {
  const { step, sentence, line, lists } = firstSaying(watch(tourOf(3, 4, { starts: [[2, 1]] })), 'unmarked');
  const [, left, top] =
    /^No tour goes on from \((.+?)\), so it is unmarked. The search backs up to \((.+?)\)/.exec(sentence);
  const describe = (at) =>
    watch(tourOf(3, 4, { starts: [[2, 1]] }), { step: at }).mode.describe(left.split(',').map(Number));
  expect([line, lists.at(-1)]).toEqual(['unmark(v)', top]);
  expect([describe(step - 1), describe(step)]).toEqual([
    `Empty. move ${lists.length} of the route`,
    'Empty. not marked',
  ]);
});

test('Warnsdorff’s rule lists each landing with its exits, and chooses the fewest', () => {
  const board = watch(tourOf(5, 5, { starts: [[1, 3]] }), { algorithm: 'warnsdorff', step: 9 });
  expect(board.remark).toContain('Counted: (3,4) has 5 exits.');
  expect(board.texts('.queue li')).toEqual(['1,3', '2,1 →2', '2,5 →2', '3,2 →5', '3,4 →5']);
  expect(board.press('Next step').remark).toContain(
    'fewer exits than (2,1), with 2. It is marked as move 1.',
  );
  expect(lit(board)).toBe('mark(v)');
});

test('a closed tour ends with the leap back to the start, and backs out of a route that has none', () => {
  expect(
    stopsOf(watch(RING))
      .slice(-2)
      .map(({ sentence }) => sentence),
  ).toEqual([
    'Closed: every point is marked, and this leap leads back to the start.',
    'Found! A closed tour of 8 moves, after 8 tries.',
  ]);
  const unclosable = tourOf(3, 4, { closed: true });
  expect(firstSaying(watch(unclosable), 'unmarked').sentence).toMatch(
    /^Every point was visited, but no leap leads from/,
  );
  expect(atEnd(unclosable).remark).toContain('every way was tried. There is no closed tour');
});

test('a search that was stopped never says that there is no tour', () => {
  const board = atEnd(tourOf(8, 8));
  expect(board.texts('.figure')).toEqual(['? stopped early']);
  expect(board.remark).toBe(
    'Stopped after 100000 tries, with ways still untried. There may or may not be a tour.',
  );
  expect(board.press('Compare').figures).toEqual(['100000', '63']);
  const { marks } = board.mode.gifs()[0].frames().at(-1);
  expect(JSON.stringify(board.scene(marks))).toContain('Backtracking: stopped at 100000 tries');
  expect(atEnd(tourOf(3, 3)).texts('.figure')).toEqual(['∅ no tour']);
});

test.each(['en', 'zh'])(
  'in %s every stop of every search has a whole sentence, and a frame in the GIF',
  (language) => {
    for (const puzzle of [FLAGS, SPREAD, ISLANDS, RING, tourOf(3, 4, { starts: [[2, 1]] })]) {
      for (const algorithm of core.searchesFor(puzzle.question ?? 'route')) {
        for (const stride of ['By leap', 'By point', 'By layer']) {
          const board = watch(puzzle, { algorithm }).press(stride);
          board.language = language;
          const frames = board.mode.gifs()[0].frames();
          for (const { caption, marks } of frames) {
            expect(caption().split('\n').at(-1)).toMatch(
              language === 'en' ? /^[A-Z(\d].*[.?!]$/ : /[。？！]$/,
            );
            expect(caption() + JSON.stringify(board.scene(marks))).not.toMatch(/undefined|NaN|\{\d/);
          }
        }
      }
    }
  },
  60_000,
);
