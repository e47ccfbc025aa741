// What the tutorial's text says of its figures.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { load } from '../../dist/package/index.js';

const t = await load();
const read = (path) => readFileSync(`web/site/tutorial/${path}`, 'utf8');
const figure = (name) => t.fromDiagram(read(`figures/${name}.txt`));
const search = (name, algorithm) => t.search(figure(name), { algorithm });
const pointsOf = ({ rows, cols }) =>
  Array.from({ length: rows * cols }, (_, i) => [Math.floor(i / cols) + 1, (i % cols) + 1]);
const stepsFrom = (puzzle, point) => t.board(puzzle).steps(point, puzzle.goal);

test('depth-first search takes nine moves without backing up, and the arrows are its route', () => {
  const { route, expanded } = search('depth-first', 'dfs');
  expect([route.length - 1, expanded]).toEqual([9, route.slice(0, -1)]);
  expect(read('figures/shortcut.txt')).toContain(`arrows: ${search('shortcut', 'dfs').route.join('>')}:`);
});

test('the formula fails on the seven marked points alone', () => {
  const race = figure('from-goal');
  const exceptions = pointsOf(race).filter((point) => stepsFrom(race, point) !== Math.max(...point) >> 1);
  expect(exceptions.join(' ')).toBe('1,2 1,3 2,1 2,2 3,1 3,4 4,3');
  expect(read('figures/formula.txt')).toContain('highlight: 1,2-1,3 2,1-2,2 3,1 3,4 4,3\n');
  expect(stepsFrom(race, [9, 13])).toBe(6);
});

test('the way that is closed is one move in reverse', () => {
  const puzzle = figure('fill-no-way');
  expect(t.board(puzzle).steps(puzzle.goal, puzzle.starts[0])).toBe(1);
});

test('six points can leap to the flag', () => {
  const puzzle = figure('last-leap');
  const layer = pointsOf(puzzle).filter((point) => stepsFrom(puzzle, point) === 1);
  expect(layer.join(' ')).toBe('1,2 1,4 2,1 2,5 4,1 5,2');
});

test('the counts of expanded points are those that both languages state, and B comes first', () => {
  expect(figure('a-star')).toEqual(figure('both-ends'));
  for (const algorithm of ['bfs', 'two-ended', 'astar']) {
    const { length } = search('a-star', algorithm).expanded;
    for (const page of ['en.html', 'zh.html']) expect(read(page)).toMatch(new RegExp(` ${length}[ .]`));
  }
  expect(read('figures/estimate.txt')).toContain(`${search('estimate', 'astar').expanded[1]}:B`);
});

test('both languages have the same chapters, figures, exercises and links', () => {
  const outline = (page) =>
    read(page).match(/<h2 id="[^"]+"|<!-- .+? -->|class="(try|answer)"|href="(#|\.\.\/[#?])[^"]+"/g);
  expect(outline('zh.html')).toEqual(outline('en.html'));
});
