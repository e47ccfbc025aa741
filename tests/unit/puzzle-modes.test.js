// The games for one person: reaching the flag, and blocking.
import { describe, expect, test } from 'vitest';
import { engine, open } from './mode-driver.js';

describe('play', () => {
  const PLAY = { mode: 'play' };
  // The only shortest route is (4,6) (5,4) (6,2) (4,1) (5,3) (6,5).
  const LEG = engine.fromDiagram('......\n.#.#..\n......\n...#.S\n.....#\n#...G#');
  const ROUTE = engine.solve(LEG).results[0].route;

  test('an illegal move names its rule', () => {
    const board = open(LEG, PLAY);
    expect(board.tap([6, 5]).remark).toBe('Hobbled: the obstacle at (5,6) stops the leap to (6,5).');
    expect(board.dragTo([1, 1]).remark).toContain('Not a leap');
    expect(board.tap([3, 4], [2, 2]).remark).toContain('Obstacle: no piece can stand on (2,2)');
    expect(board.figures).toEqual(['1']);
  });

  test('a detour is compared with the best; undo, restart and giving up work', () => {
    const board = open(LEG, PLAY).tap([3, 4], ...ROUTE);
    expect(board.remark).toContain('You made it in 7 moves; the best is 5.');
    expect(board.press('Undo').figures).toEqual(['6']);
    expect(board.press('Restart').figures).toEqual(['0']);
    expect(board.press('Give up', 'Show the answer').remark).toContain(
      ROUTE.map((point) => `(${point})`).join(' → '),
    );
    expect([board.tap(ROUTE[1]).figures, board.mode.asPuzzle.hasGivenUp]).toEqual([['0'], true]);
  });

  test('hints and a look at the answer cost stars, and Restart does not give them back', () => {
    const board = open(LEG, PLAY);
    const finish = (stars, words) => {
      const [rating] = board.tap(...ROUTE.slice(1)).find('.stars');
      expect(rating.attributes['aria-label']).toBe(`${stars} of 3 stars`);
      expect(board.mode.summary()).toContain(`${words} ${stars} of 3 stars`);
      board.press('Restart');
    };
    finish(3, 'Perfect! 5 moves is the fewest possible.');
    // Asking twice in one place is one hint.
    board.press('Hint', 'Hint');
    finish(2, 'You used 1 hint.');
    board.press('Give up', 'Show the answer', 'Restart');
    finish(1, 'You saw the answer.');
  });

  test('Undo brings back what Restart cleared, until the next move', () => {
    const board = open(LEG, PLAY).tap(ROUTE[1], ROUTE[2]);
    expect(board.press('Restart', 'Restart', 'Undo').figures).toEqual(['2']);
    expect(board.press('Restart').tap(ROUTE[1]).press('Undo', 'Undo').figures).toEqual(['0']);
  });

  test('Give up costs nothing until it is confirmed, and a move withdraws it', () => {
    const board = open(LEG, PLAY).press('Give up');
    expect(board.mode.summary()).toContain('one star at most');
    board.press('Keep trying', 'Give up').tap(ROUTE[1]).press('Give up');
    expect(board.tap(...ROUTE.slice(2)).mode.score().stars).toBe(3);
  });

  test('Difficulty is that of the puzzle on the board, or none', () => {
    const chosen = (board) =>
      board
        .texts('.more [aria-pressed]')
        .slice(1)
        .map((text) => text.split(' ')[0]);
    const board = open(LEG, PLAY).press('Hard');
    expect([chosen(board), chosen(board.reload())]).toEqual([['Hard'], ['Hard']]);
    expect(chosen(board.press('Hard', 'Previous puzzle'))).toEqual(['Easy']);
    expect(chosen(open(engine.fromDiagram('S..\n..G'), PLAY))).toEqual([]);
  });

  test('it says when the flag is out of reach, or never was in it', () => {
    // From (1,1) the obstacle blocks the way back to (2,3).
    const board = open(engine.fromDiagram('.#..G\n..S..'), PLAY);
    expect(board.tap([1, 1]).remark).toContain('can no longer be reached');
    board.session.edit({ ...board.session.puzzle, goals: [[2, 4]] });
    expect([board.update().task, board.figures]).toEqual(['This flag cannot be reached.', ['0']]);
  });

  test.each([
    ['Easy', 3, 5],
    ['Hard', 9, 12],
  ])('%s deals a puzzle of %i to %i moves, with one solution', (name, fewest, most) => {
    const board = open(LEG, PLAY).press('Medium');
    for (const button of [name, 'New puzzle']) {
      const { puzzle } = engine.fromLink(board.press(button).link);
      const [{ steps }] = engine.solve(puzzle).results;
      expect([steps >= fewest, steps <= most]).toEqual([true, true]);
      expect(engine.board(puzzle).countRoutes(puzzle.starts[0], puzzle.goal)).toBe(1n);
      expect([board.task, board.figures]).toEqual([`Reach the flag in ${steps} moves.`, ['0']]);
    }
  });

  test('a sender’s score stays through a game, and goes with its puzzle or its mode', () => {
    const view = { ...PLAY, score: 7, hints: 2, peeked: 'on' };
    const shared = (board) => engine.fromLink(board.link).view;
    const board = open(LEG, view).tap(ROUTE[1]);
    expect([shared(board), board.link.slice(0, 3)]).toEqual([view, 'v1.']);
    expect(shared(board.press('New puzzle'))).toEqual(PLAY);
    expect(shared(open(LEG, view).show({ mode: 'race' }))).toEqual({ mode: 'race' });
    expect(shared(open(LEG, { ...view, mode: 'explore' }))).toEqual({ mode: 'explore' });
  });

  test('a link’s moves are played in a page, and kept for a replay on the site', () => {
    const moves = ROUTE.slice(1).join(' ');
    expect(open(LEG, { ...PLAY, moves }).mode.asPuzzle.finishedMoves).toBe(moves);
    const board = open(LEG, PLAY);
    board.session.offersReplays = true;
    expect(board.show({ moves }).mode.asPuzzle.game.receiveMoves()).toBe(moves);
    const { figures, link, mode } = board.reload();
    expect([figures, link, mode.asPuzzle.replayMoves]).toEqual([['0'], engine.toLink(LEG, PLAY), moves]);
  });

  test('a tour’s hint that passes over the fewest exits claims only to be safer', () => {
    const tour = { rows: 3, cols: 12, piece: 'knight', question: 'tour', closed: true, starts: [[2, 2]] };
    const { remark } = open(tour, PLAY).tap([1, 4], [2, 6]).press('Hint');
    expect(remark).toMatch(/^Hint: leap to \(1,8\)\..* but here this leap is safer\.$/);
  });

  test('a tour whose search gave up says so at the start, and still gives hints and notices a dead end', () => {
    const board = open({ rows: 12, cols: 12, piece: 'zebra', question: 'tour', starts: [[1, 1]] }, PLAY);
    expect(board.remark).toContain('The search gave up');
    expect(board.press('Hint').remark).toContain('Hint: leap to');
    expect(board.tap([3, 4]).remark).toContain('Tap a dot.');
    while (!board.mode.game.isStranded(0)) board.tap(board.mode.game.landings()[0]);
    expect(board.remark).toContain('The tour can no longer be finished.');
  });
});

describe('blocking', () => {
  test('giving up shows the best stones, and earns no star', () => {
    const puzzle = engine.generate({ rows: 8, cols: 8, steps: 4, stones: 2, seed: 3 });
    const best = engine.bestBlock(puzzle, 2);
    const board = open(puzzle, { mode: 'block', stones: 2 }).press('Give up', 'Show the answer');
    expect(board.mode.summary()).toContain(`The route takes ${best.steps} moves:`);
    expect(board.remark).toContain(`The best stones: (${best.stones[0]})`);
    expect([board.find('.stars'), board.mode.asPuzzle.score()]).toEqual([[], undefined]);
  });

  const PUZZLE = engine.generate({ rows: 8, cols: 8, steps: 4, stones: 2, seed: 3 });
  const WRONG = [
    [1, 1],
    [8, 8],
  ];

  test('Undo puts the answer away, and the player’s own stones are still there', () => {
    const board = open(PUZZLE, { mode: 'block', stones: 2 }).tap(WRONG[0]);
    const own = board.scene();
    expect(board.press('Give up', 'Show the answer').scene()).not.toEqual(own);
    expect(board.press('Undo').scene()).toEqual(own);
  });

  test('a hint with no stone in hand says which to pick up, and can be followed either way', () => {
    const [first, second] = engine.bestBlock(PUZZLE, 2).stones;
    const board = open(PUZZLE, { mode: 'block', stones: 2 }).tap(...WRONG);
    expect(board.press('Hint').remark).toBe(`Hint: pick up your stone at (8,8), and put one on (${first}).`);
    expect(board.tap(WRONG[1]).remark).toBe(`Hint: put a stone on (${first}).`);
    expect(board.tap(first).press('Hint').tap(second).mode.score().hints).toBe(2);
  });

  test('a trip that no stone can lengthen is never won', () => {
    const board = open(engine.fromDiagram('S..\n..G'), { mode: 'block' });
    expect(board.task).toBe('No stone can make this trip longer.');
    expect(board.tap([2, 1]).texts('.figure')).toEqual(['1 move now · Stones: 0']);
    expect(board.remark).toBe('Try another board.');
  });
});
