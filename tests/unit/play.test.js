// The Play tab's data: the levels, the daily puzzle, and the progress that the browser keeps.
import { describe, expect, test } from 'vitest';
import { load } from '../../dist/package/index.js';
import en from '../../web/site/play/messages/en.json';
import zh from '../../web/site/play/messages/zh.json';
import { fewestMoves, successors } from '../engine/naive.js';
import { importWeb } from './internals.js';

const web = await importWeb('site/play/levels', 'site/play/daily', 'site/play/progress', 'wasm/full-core');
const [core, engine] = [await web.loadFullCore(), await load()];
const { LEVELS, Progress, addDays } = web;

const linkOf = (puzzle) => core.toLink(puzzle, {});
const plain = (puzzle) => engine.fromLink(linkOf(puzzle)).puzzle;
const level = (id) =>
  plain(
    web.levelPuzzle(
      core,
      LEVELS.find((one) => one.id === id),
    ),
  );

describe('the levels', () => {
  // Progress is stored by id, links are known by their boards, and people and notes name levels by number.
  test('the 31 released ones come first, unchanged', () => {
    const line = (one) =>
      `${one.id} ${one.par} ${core.toLink(web.levelPuzzle(core, one), web.levelView(one))}`;
    expect(LEVELS.slice(0, 31).map(line)).toMatchInlineSnapshot(`
      [
        "ahead 2 v1.5x5.horse.7Wu.m-play.2fylH6",
        "zigzag 3 v1.5x5.horse.04y.m-play.1DjIYx",
        "ring 4 v1.3x3.horse.H3I.m-play.3kc3Tj",
        "next-door 3 v1.5x5.horse.Du0.m-play.1D7vbL",
        "aslant 4 v1.5x5.horse.8ai.m-play.0Nxth3",
        "lane 4 v1.3x5.horse.H9U.m-play.2HT9G4",
        "cornered 4 v1.5x5.horse.6OS.m-play.1ZYiD0",
        "wall 5 v1.4x4.horse.WAa.m-play.4NBCer",
        "two-doors 4 v1.5x5.horse.047kb6O.m-play.3VfvGj",
        "across 4 v1.7x7.horse.3Ev.m-play.1cNH1d",
        "hobbled 3 v1.5x5.horse.Ctx8Ay.m-play.29EY7V",
        "away 5 v1.6x6.horse.KbbBhA9.m-play.1nYBqr",
        "three-stones 6 v1.6x6.horse.GtjWG0eQ.m-play.3vI6S9",
        "tour 8 v1.7x7.horse.3kazBvOhXRq.m-play.1asSSl",
        "so-close 9 v1.7x7.horse.SlzhiIJaTWi.m-play.2JAlEK",
        "there 2 v1.6x6.horse.BHRXvwxLM.m-play.35ns86",
        "back 8 v1.6x6.horse.LFfqxfupM.m-play.1cCNCL",
        "trapdoor 6 v1.6x6.horse.39H9hOs20.m-play.2NXE9E",
        "upward 6 v2.5x7.nxm2-m1ynxm2-1ynxm1-m2ynxm1-2yx1-0y.BG5VtKgN.m-play.2nfhwd",
        "eye 3 v1.5x7.elephant.2MlViO.m-play.1s28Ay",
        "parade 8 v1.9x9.elephant.MVBAdLiZA.m-play.0rPw5x",
        "both 3 v1.7x7.horse-elephant.1ueE8LB3.m-play.4Hpx1Q",
        "thicket 7 v1.7x7.horse-elephant.4zirT4gA88.m-play.0tkbJt",
        "knight 6 v1.6x6.knight.6sCttcVk5.m-play.0Ganfu",
        "camel 3 v1.6x6.camel.5Kf.m-play.1rk33c",
        "zebra 5 v1.7x7.zebra.0X3.m-play.0tforQ",
        "janggi 6 v1.7x8.janggi-elephant.322lzQJ.m-play.3XeNUu",
        "first-stone 3 v2.5x5.horse.9dk.m-block.st-1.0lOKTg",
        "linchpin 6 v2.5x5.horse.78IcYC.m-block.st-1.2iVq07",
        "pincer 9 v2.6x6.horse.KVkEyi.m-block.st-2.1YCImp",
        "siege 9 v2.6x6.horse.80z.m-block.st-3.171OOU",
      ]
    `);
  });

  test.each(LEVELS.filter(({ stones, question }) => !stones && !question))(
    '$id has the par $par',
    ({ id, par }) => {
      // The naive solver knows no one-way leaps.
      if (id !== 'upward') expect(fewestMoves(level(id))).toEqual([par]);
      expect(engine.solve(level(id)).results[0].steps).toBe(par);
    },
  );

  /** The longest trip after trying every choice of up to so many stones. */
  function longestTrip(puzzle, stones, first = 0) {
    let longest = fewestMoves(puzzle)[0] ?? 0;
    for (let i = first; stones > 0 && i < puzzle.rows * puzzle.cols; i++) {
      const point = [Math.floor(i / puzzle.cols) + 1, (i % puzzle.cols) + 1];
      const blocked = { ...puzzle, obstacles: [...puzzle.obstacles, point] };
      longest = Math.max(longest, longestTrip(blocked, stones - 1, i + 1));
    }
    return longest;
  }

  test.each(LEVELS.filter(({ stones }) => stones))(
    '$id has the par $par, and needs each stone',
    ({ id, par, stones }) => {
      expect([longestTrip(level(id), stones), engine.bestBlock(level(id), stones).steps]).toEqual([par, par]);
      expect(longestTrip(level(id), stones - 1)).toBeLessThan(par);
    },
  );

  test('each has a board of its own, a title and one sentence', () => {
    expect(new Set(LEVELS.map(({ id }) => id)).size).toBe(LEVELS.length);
    expect(new Set(LEVELS.map(({ id }) => engine.toLink(level(id)))).size).toBe(LEVELS.length);
    for (const { id } of LEVELS) {
      expect(en[`level.${id}`] && zh[`level.${id}`]).toBeTruthy();
      expect(en[`level.${id}.note`]).toMatch(/^[^.]+\.$/);
      expect(zh[`level.${id}.note`]).toMatch(/^[^。]+。$/);
    }
  });

  test('what their sentences say is true', () => {
    const moves = (id, change) => fewestMoves({ ...level(id), ...change })[0];
    expect(moves('ring', { goal: [2, 2] })).toBe(null);
    expect(moves('cornered', { rows: 9, cols: 9, starts: [[5, 5]], goal: [6, 6] })).toBe(2);
    expect(moves('three-stones', { obstacles: [] })).toBe(2);
    expect(moves('both', { piece: 'horse' })).toBe(8);
    const { obstacles } = level('so-close');
    const without = (gone) => moves('so-close', { obstacles: obstacles.filter((one) => one !== gone) });
    expect(obstacles.map(without)).toContain(1);
    expect([moves('pincer'), longestTrip(level('pincer'), 1), moves('siege')]).toEqual([3, 3, 1]);
    const { route } = engine.solve(level('linchpin')).results[0];
    const onStop = (stop) => moves('linchpin', { obstacles: [...level('linchpin').obstacles, stop] });
    expect(route.map(onStop)).not.toContain(6);
    expect(moves('across')).toBe(moves('ring'));
    const there = level('there');
    expect(level('back')).toEqual({ ...there, starts: [there.goal], goal: there.starts[0] });
    const next = successors(level('trapdoor'));
    const afterTwo = next(level('trapdoor').starts[0]).flatMap(next);
    expect(afterTwo.map((to) => moves('trapdoor', { starts: [to] }))).toContain(null);
  });
});

const between = (puzzle, from, goal) => fewestMoves({ ...puzzle, starts: [from], goal })[0] ?? Infinity;
const pointsOf = ({ rows, cols }) =>
  Array.from({ length: rows * cols }, (_, i) => [Math.floor(i / cols) + 1, (i % cols) + 1]);
const colourOf = ([row, col]) => (row + col) % 2;

describe('the chess levels', () => {
  test('are for the knight on a chessboard with its coordinates, and the last has no dots', () => {
    const { chess } = web.CHAPTERS;
    for (const { id } of chess) expect(level(id)).toMatchObject({ rows: 8, cols: 8, piece: 'knight' });
    const view = { mode: 'play', coords: 'chess' };
    expect(chess.map(web.levelView)).toStrictEqual([...Array(4).fill(view), { ...view, dots: 'off' }]);
  });

  test('what their sentences say is true', () => {
    const board = level('colours');
    const [squares, next] = [pointsOf(board), successors(board)];
    for (const from of squares) expect(next(from).map(colourOf)).not.toContain(colourOf(from));
    expect(colourOf(board.starts[0])).not.toBe(colourOf(board.goal));
    const isCorner = (square) => next(square).length === 2;
    for (const from of squares) {
      const diagonally = (far) =>
        squares.filter((to) => to.every((value, i) => Math.abs(value - from[i]) === far));
      for (const to of diagonally(1))
        expect(between(board, from, to)).toBe(isCorner(from) || isCorner(to) ? 4 : 2);
      // A check is one move short of landing on the king.
      for (const to of diagonally(2)) expect(between(board, from, to) - 1).toBe(3);
    }
    const wall = (...rows) => ({ ...level('gap'), obstacles: squares.filter(([row]) => rows.includes(row)) });
    expect([wall(4), wall(4, 5)].flatMap(fewestMoves)).toEqual([3, null]);
    // The other squares are mirror images of these.
    const eighth = squares.filter(([row, col]) => row <= col && col <= 4);
    expect(Math.max(...eighth.flatMap((goal) => fewestMoves({ ...board, starts: squares, goal })))).toBe(6);
  });
});

describe('the levels with flags to collect', () => {
  const { flags } = web.CHAPTERS;
  const without = (points, gone) => points.filter((one) => `${one}` !== `${gone}`);

  /** A breadth-first search over the point and the flags that are left. */
  function fewestToCollect(puzzle) {
    const next = successors(puzzle);
    const queue = [[puzzle.starts[0], puzzle.goals, 0]];
    const seen = new Set();
    for (const [at, left, moves] of queue) {
      if (left.length === 0) return moves;
      for (const to of next(at)) {
        const rest = without(left, to);
        const state = `${to} ${rest}`;
        if (!seen.has(state)) queue.push([to, rest, moves + 1]);
        seen.add(state);
      }
    }
    return null;
  }

  /** Every order of the flags, or every order that goes to a nearest flag each time, with its moves. */
  function orders(puzzle, isGreedy, at = puzzle.starts[0], left = puzzle.goals) {
    if (left.length === 0) return [{ order: [], moves: 0 }];
    const far = left.map((flag) => between(puzzle, at, flag));
    return left.flatMap((flag, i) =>
      isGreedy && far[i] > Math.min(...far)
        ? []
        : orders(puzzle, isGreedy, flag, without(left, flag)).map(({ order, moves }) => ({
            order: [flag, ...order],
            moves: far[i] + moves,
          })),
    );
  }
  const totals = (id, isGreedy) => orders(level(id), isGreedy).map(({ moves }) => moves);

  test.each(flags)('$id has the par $par', ({ id, par }) => {
    expect(level(id).question).toBe('collect');
    expect([fewestToCollect(level(id)), engine.solve(level(id)).results[0].steps]).toEqual([par, par]);
  });

  test.each(flags.slice(1))('in $id the nearest flag first loses, however ties are broken', ({ id, par }) => {
    expect(Math.min(...totals(id, true))).toBeGreaterThan(par);
  });

  test('what their sentences say is true', () => {
    expect(flags.map(({ id }) => level(id).goals.length)).toEqual([2, 3, 4, 5, 6]);
    expect(totals('two-flags').sort()).toEqual([4, 5]);
    expect(level('dead-end').goals.map(successors(level('dead-end')))).toContainEqual([]);
    expect(new Set(totals('greedy', true))).toEqual(new Set([9 + 4]));
    const chain = level('chain');
    const [best, ...others] = orders(chain).filter(({ moves }) => moves === 8);
    expect(others).toEqual([]);
    for (const [i, from] of best.order.entries()) {
      for (const [j, to] of best.order.entries())
        if (between(chain, from, to) === 1) expect(Math.abs(i - j)).toBe(1);
    }
    const six = totals('six-flags');
    expect([six.length, six.filter((moves) => moves === 11).length]).toEqual([720, 1]);
  });
});

describe('the tours', () => {
  test.each(web.CHAPTERS.tours)('$id has a tour of $par leaps', ({ id, par, closed = false }) => {
    const puzzle = level(id);
    expect([puzzle.question, puzzle.piece, Boolean(puzzle.closed)]).toEqual(['tour', 'knight', closed]);
    const { steps, route } = engine.solve(puzzle).results[0];
    expect(route[0]).toEqual(puzzle.starts[0]);
    expect(route.map(String).sort()).toEqual(pointsOf(puzzle).map(String).sort());
    const landings = [...route.slice(1), ...(closed ? puzzle.starts : [])];
    for (const [i, to] of landings.entries()) expect(successors(puzzle)(route[i])).toContainEqual(to);
    expect([landings.length, steps]).toEqual([par, par]);
  });

  /** How many squares Warnsdorff's rule visits, for every way of breaking its ties. */
  function byFewestExits(next, route) {
    const free = (at) => next(at).filter((to) => !route.some(([row, col]) => row === to[0] && col === to[1]));
    const choices = free(route.at(-1));
    if (choices.length === 0) return [route.length];
    const exits = choices.map((to) => free(to).length);
    return choices.flatMap((to, i) =>
      exits[i] === Math.min(...exits) ? byFewestExits(next, [...route, to]) : [],
    );
  }

  test('what their sentences say is true', () => {
    const odd = level('odd-board');
    expect(pointsOf(odd).filter((one) => colourOf(one) === colourOf(odd.starts[0])).length).toBe(13);
    const six = level('fewest-exits');
    expect(new Set(byFewestExits(successors(six), six.starts))).toEqual(new Set([36]));
    const home = level('home-again');
    expect(successors(home)(home.starts[0]).length).toBe(2);
    // A closed tour uses both leaps of each corner, so it passes one by only if it starts in it or at its door.
    const full = level('full-circle');
    const next = successors(full);
    const corners = pointsOf(full).filter((one) => next(one).length === 2);
    expect(corners.length).toBe(4);
    expect([...corners, ...corners.flatMap(next)]).not.toContainEqual(full.starts[0]);
  });
});

describe('the daily puzzle', () => {
  const days = (first, length) => Array.from({ length }, (_, i) => addDays(first, i));

  // People on different releases compare results. If the generator must change, keep this one for the dates.
  test('is pinned', () => {
    const pinned = [...days('2027-01-04', 7), '2028-02-29', '2040-12-31'];
    expect(pinned.map((day) => `${day} ${linkOf(web.dailyPuzzle(core, day))}`)).toMatchInlineSnapshot(`
      [
        "2027-01-04 v1.6x6.horse.GtccUfYm1.37L6JV",
        "2027-01-05 v1.7x7.horse.SkW5IJFJ09aa.0LCZjH",
        "2027-01-06 v1.7x7.horse.5eTqVSGPRun.0PKg5V",
        "2027-01-07 v1.8x8.horse.0fakumwYPAc.3odrMM",
        "2027-01-08 v1.8x8.horse.X7iCa0DWCh49D2.4awh5c",
        "2027-01-09 v1.8x8.horse.TzGqbilY1TPBC4.2ZCamn",
        "2027-01-10 v1.9x9.horse.IQfvQlcISjfUEAJk0.2QY13A",
        "2028-02-29 v1.7x7.horse.LuhRfdem2L32.4f0uGa",
        "2040-12-31 v1.6x6.horse.2WKvtlrM0.2aQPy4",
      ]
    `);
  });

  test('has one solution on every day of a year, and grows harder from Monday to Sunday', () => {
    const puzzles = days('2027-01-04', 364).map((day) => plain(web.dailyPuzzle(core, day)));
    for (const [i, puzzle] of puzzles.entries()) {
      expect(fewestMoves(puzzle)).toEqual([[4, 5, 6, 7, 8, 9, 11][i % 7]]);
      expect(engine.board(puzzle).countRoutes(puzzle.starts[0], puzzle.goal)).toBe(1n);
    }
    expect(new Set(puzzles.map((puzzle) => engine.toLink(puzzle))).size).toBe(puzzles.length);
  });

  test('a streak crosses months, waits for today, and survives a journey west', () => {
    const solved = days('2028-02-27', 4);
    const on = (day) => web.streakOf((one) => solved.includes(one), day);
    expect(days('2028-02-29', 4).map(on)).toEqual([4, 4, 4, 0]);
  });
});

describe('progress', () => {
  const SOLVED = { stars: 2, moves: 7, best: 5, hints: 0, sawAnswer: false };
  const DAY = '2027-01-05';

  function storageWith(text = null) {
    const storage = {
      text,
      getItem: () => storage.text,
      setItem: (_, text) => Object.assign(storage, { text }),
    };
    return storage;
  }

  test('version 1 opens', () => {
    const stored =
      '{"version":1,"levels":{"ring":2},"days":{"2027-01-05":{"stars":2,"moves":7,"best":5,"hints":0,"sawAnswer":false}}}';
    const storage = storageWith(stored);
    const progress = new Progress(() => storage);
    expect([progress.stars('ring'), progress.day(DAY), storage.text]).toEqual([2, SOLVED, stored]);
  });

  test('two tabs keep each other’s work: a level’s best, and a day’s first finish', () => {
    const storage = storageWith();
    const [one, other] = [new Progress(() => storage), new Progress(() => storage)];
    one.add({ levels: { ring: 3 }, days: { [DAY]: SOLVED } });
    other.add({ levels: { ring: 1, lane: 2 }, days: { [DAY]: { ...SOLVED, stars: 3, moves: 5 } } });
    expect(JSON.parse(storage.text)).toEqual({
      version: 1,
      levels: { ring: 3, lane: 2 },
      days: { [DAY]: SOLVED },
    });
  });

  test.each(['{', '7', 'null', '{"version":1,"levels":{"ring":9},"days":{"x":null}}', '{"levels":"ab"}'])(
    'the damaged text %s is a fresh start',
    (text) => {
      const storage = storageWith(text);
      new Progress(() => storage).add({ levels: { lane: 1 } });
      expect(JSON.parse(storage.text)).toEqual({ version: 1, levels: { lane: 1 }, days: {} });
    },
  );

  test('a day keeps its leaps, and keeps its stars without moves that have a stone', () => {
    const progress = new Progress(() => storageWith());
    const [leaps, stones] = ['2,3 4,4', '2,3 #4,4'].map((route) => ({ ...SOLVED, route }));
    progress.add({ days: { [DAY]: leaps, [addDays(DAY, 1)]: stones } });
    expect([progress.day(DAY), progress.day(addDays(DAY, 1))]).toEqual([leaps, SOLVED]);
  });

  test('a level’s help adds up within a day, a later day replaces it, and damage is dropped', () => {
    const storage = storageWith('{"version":1,"help":{"lane":null,"wall":{"day":7}}}');
    const add = (ring) => new Progress(() => storage).add({ help: { ring } });
    add({ day: DAY, hints: 2, sawAnswer: false });
    add({ day: DAY, hints: 1, sawAnswer: true });
    expect(JSON.parse(storage.text).help).toEqual({ ring: { day: DAY, hints: 2, sawAnswer: true } });
    const later = { day: addDays(DAY, 1), hints: 1, sawAnswer: false };
    add(later);
    add({ day: DAY, hints: 5, sawAnswer: true });
    expect(JSON.parse(storage.text).help).toEqual({ ring: later });
  });

  test('a saved file adds to what is there, and any other file changes nothing', () => {
    const [there, here] = [storageWith(), storageWith()];
    const [saved, progress] = [new Progress(() => there), new Progress(() => here)];
    saved.add({ levels: { ring: 1, lane: 2 }, days: { [DAY]: SOLVED } });
    progress.add({ levels: { ring: 3 } });
    const before = here.text;
    const others = ['', 'S.G', '[1]', '{"version":1}', '{"version":2,"levels":{"wall":3}}'];
    expect(others.map((text) => progress.load(text))).toEqual([...Array(4).fill('foreign'), 'newer']);
    expect(here.text).toBe(before);
    expect(progress.load(saved.text)).toBe('loaded');
    expect(JSON.parse(here.text)).toEqual({
      version: 1,
      levels: { ring: 3, lane: 2 },
      days: { [DAY]: SOLVED },
    });
  });

  test('it lasts for the visit where storage is forbidden, or is a later release’s', () => {
    const later = storageWith('{"version":2}');
    const forbidden = () => {
      throw new Error('SecurityError');
    };
    for (const progress of [new Progress(forbidden), new Progress(() => later)]) {
      progress.add({ levels: { ring: 3 } });
      expect([progress.stars('ring'), progress.isKept]).toEqual([3, false]);
    }
    expect(later.text).toBe('{"version":2}');
  });
});
