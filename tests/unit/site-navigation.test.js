// Going from screen to screen: by the tabs, by Back and Forward, by a link, by a reload, and on another day.
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { RACE } from '../engine/race.js';
import { fakeStorage } from './fake-browser.js';
import { engine, web } from './mode-driver.js';
import { SiteDriver } from './site-driver.js';

const OWN = { ...RACE, goal: [2, 2] };
const SMALL = engine.fromDiagram('S...\n..G.\n...#');
const TODAY = 'Today’s puzzle';
const at = (puzzle, view) => SiteDriver.open(`#${engine.toLink(puzzle, view)}`);
const storedProgress = () => JSON.parse(localStorage.getItem('tiaoma.progress'));

beforeEach(() => {
  vi.stubGlobal('localStorage', fakeStorage());
  vi.stubEnv('TZ', 'UTC');
  vi.useFakeTimers({ now: new Date('2027-01-05T12:00Z'), toFake: ['Date'] });
});
afterEach(() => vi.useRealTimers());

describe('the reader’s own board', () => {
  test('is behind a game, for Back', async () => {
    const site = (await at(OWN)).openTab('play', TODAY);
    expect(site.back().text).toContain(TODAY);
    expect([site.back().screen, site.puzzle]).toEqual(['explore board', OWN]);
  });

  test('outlasts a level, and can be played', async () => {
    const site = (await at(OWN)).openTab('play', 'Levels', 'Zigzag').openTab('play', 'Solve it');
    expect(site.puzzle).toEqual(OWN);
    const again = (await site.reload()).openTab('play', 'Levels', 'Zigzag').openTab('play');
    expect(again.openTab('explore').puzzle).toEqual(OWN);
  });

  test('goes along to the search, which otherwise has a board of its own', async () => {
    expect((await at(OWN)).openTab('search').puzzle).toEqual(OWN);
    const site = await SiteDriver.open();
    expect(site.openTab('search').puzzle.rows).toBe(7);
    expect(site.openTab('explore').puzzle).toEqual(RACE);
  });

  test('is not a race that the site dealt', async () => {
    const site = (await at(OWN)).openTab('play', 'Race');
    expect(site.puzzle.rows).toBe(8);
    expect(site.openTab('explore').puzzle).toEqual(OWN);
  });
});

describe('the maker', () => {
  test('keeps its flags while other kinds of puzzle are tried', async () => {
    const flags = engine.fromDiagram('piece: knight\nquestion: collect\nS....\n..G..\n...G.\n.G...');
    const site = await SiteDriver.open(`?make#${engine.toLink(flags)}`);
    expect(site.press('Tour', 'One flag').puzzle.goal).toEqual(flags.goals[0]);
    expect(site.press('Blocking', 'Tour', 'All flags').puzzle).toEqual(flags);
    const { session } = site.press('One flag').board;
    session.edit({ ...session.puzzle, goals: [[4, 5]] });
    site.update().press('All flags');
    expect(session.puzzle.goals).toEqual([[4, 5]]);
  });

  test('comes back to its set from trying it, and only its own set leads there', async () => {
    const site = (await SiteDriver.open('?play')).press(
      'Make your own',
      'Add to a set',
      'Your set (1)',
      'Try it',
    );
    const address = `#${site.site.state.route.link}`;
    expect([site.screen, site.press('Your set').screen]).toEqual(['play set', 'play draft']);
    site.press('Start a new set');
    expect((await SiteDriver.open(address)).press('All games').screen).toBe('play ways');
  });

  const FRIENDS = { mode: 'play', caption: 'Ring · ★★★ Your friend took 5 moves' };
  async function withDraft() {
    const site = (await SiteDriver.open('?play')).press('Make your own');
    site.board.session.mark({ caption: 'Mine' });
    site.board.session.edit(web.moveToken(site.board.session.puzzle, 1, [1, 1]));
    return site.update();
  }
  const draftOf = (site) => [site.screen, site.puzzle, site.board.session.view.caption];

  test.each([
    [['Levels', 'Zigzag']],
    [[TODAY]],
    [['Random puzzle']],
    [['Block the horse']],
    [['Against the']],
  ])('keeps its draft over a reload in %s', async (way) => {
    const site = await withDraft();
    const draft = draftOf(site);
    const again = await site.openTab('play', ...way).reload();
    expect(draftOf(again.openTab('play', 'Make your own'))).toEqual(draft);
  });

  test('keeps its draft behind a friend’s puzzle, even one that was looked at in Explore', async () => {
    const site = await withDraft();
    const draft = draftOf(site);
    site.relink(engine.toLink(SMALL, FRIENDS)).solve().openTab('explore');
    expect(site.puzzle).toEqual(SMALL);
    const again = await site.reload();
    expect(draftOf(again.openTab('play', 'Make your own'))).toEqual(draft);
  });

  test('does not start from a friend’s board, nor send on their score once that is edited', async () => {
    const site = (await at(SMALL, FRIENDS)).solve().openTab('play', 'Make your own');
    expect([site.puzzle.rows, site.board.session.view.caption]).toEqual([7, '']);
    const other = (await at(SMALL, FRIENDS)).solve().openTab('explore');
    other.board.session.edit(web.moveToken(other.board.session.puzzle, 1, [3, 1]));
    expect(other.openTab('play', 'Make your own').board.session.view.caption).toBe('Ring');
  });

  test.each(['make', 'make=try'])('is not opened on somebody else’s puzzle by ?%s', async (query) => {
    const site = await SiteDriver.open(`?${query}#${engine.toLink(SMALL, { mode: 'play' })}`);
    expect([site.screen, site.browser.location.search]).toEqual(['play board', '']);
  });

  test('goes on with a trial after a reload', async () => {
    const site = await (await withDraft()).press('Try it').reload();
    expect([site.screen, site.press('Edit').screen]).toEqual(['play trial', 'play maker']);
  });
});

test('after a reload, Undo still leads from a level to the reader’s own board', async () => {
  const site = await (await at(OWN)).openTab('play', 'Levels', 'Zigzag').solve().reload();
  site.openTab('explore').board.session.undo();
  expect(site.update().puzzle).toEqual(OWN);
});

test('the steps of Undo outlast a reload', async () => {
  const site = await at(OWN);
  site.board.session.mark({ caption: 'Mine' });
  const { board } = await site.update().relink(engine.toLink(SMALL)).reload();
  const steps = [1, 2].map(() => board.session.undo() ?? engine.fromLink(board.link));
  expect(steps.map(({ puzzle, view }) => [puzzle, view.caption])).toEqual([
    [OWN, 'Mine'],
    [OWN, undefined],
  ]);
  expect(board.session.canUndo).toBe(false);
});

test('a link that is loaded over the reader’s board can be undone, and one over a game shows no answer', async () => {
  const undoneAfter = async (view) => {
    const { browser } = await at(OWN, view);
    browser.unload();
    browser.relink(engine.toLink(SMALL));
    const site = await SiteDriver.open('', browser);
    site.board.session.undo();
    return site.update().puzzle;
  };
  expect([await undoneAfter({}), await undoneAfter({ mode: 'play' })]).toEqual([OWN, SMALL]);
});

test('the way back to a game outlasts a reload', async () => {
  const site = (await at(SMALL, { mode: 'play' })).openTab('play').openTab('explore');
  expect((await site.reload()).openTab('play', 'Back to your game').puzzle).toEqual(SMALL);
});

test.each([1, 9])('a daily puzzle that is restored %i days later offers today’s', async (days) => {
  const site = (await SiteDriver.open('?play')).press(TODAY);
  const old = site.puzzle;
  expect(site.text).not.toContain(TODAY);
  vi.setSystemTime(Date.now() + days * 86_400_000);
  const later = await site.reload();
  expect(later.text).toMatch(/Daily puzzle, Tue, Jan 5.*Today’s puzzle/);
  expect(later.solve().press(TODAY).puzzle).not.toEqual(old);
  expect(Object.keys(storedProgress()?.days ?? {})).toEqual(days === 1 ? ['2027-01-05'] : []);
});

test('the browser is asked to keep its storage once there are stars in it', async () => {
  const persist = vi.fn(async () => true);
  vi.stubGlobal('navigator', { language: 'en', storage: { persist } });
  const site = (await SiteDriver.open('?play')).press('Levels', 'Zigzag');
  expect(persist).not.toHaveBeenCalled();
  site.solve();
  expect(persist).toHaveBeenCalledTimes(1);
});

test('a link in an open tab loads, leaves a list, and can be undone', async () => {
  const site = (await SiteDriver.open()).openTab('play').relink(engine.toLink(SMALL));
  expect([site.screen, site.puzzle]).toEqual(['explore board', SMALL]);
  site.board.session.undo();
  expect(site.update().puzzle).toEqual(RACE);
});

test('Back and Forward go through the home, the list and the level, which add one entry each', async () => {
  const site = (await SiteDriver.open('?play')).press('Levels', 'Straight ahead').solve();
  site.press('Next', 'All levels', 'Round the ring');
  expect(site.browser.history.length).toBe(3);
  const again = await site.back().reload();
  expect([again.screen, again.back().screen, again.forward().screen]).toEqual([
    'play levels',
    'play ways',
    'play levels',
  ]);
  expect(again.forward().text).toContain('Level 3');
});

test('a game behind a list or the judge is put away unseen, and waits', async () => {
  const site = await at(SMALL, { mode: 'play' });
  for (const detour of ['play', 'judge']) {
    expect(site.openTab(detour).openTab('explore').puzzle).toEqual(RACE);
    site.openTab('play', 'Back to your game');
  }
  expect(site.solve().stars).toBe(3);
  expect(site.openTab('explore').puzzle).toEqual(SMALL);
});

test('help with a level counts in every tab until the day ends', async () => {
  const site = (await SiteDriver.open('?play')).press('Levels', 'Zigzag', 'Give up', 'Show the answer');
  expect(site.text).toContain('Here is the answer.');
  expect((await SiteDriver.open(site.browser.location.href)).solve().stars).toBe(1);
  expect(site.press('Try again').text).toContain('Reach the flag in 3 moves');
  const starsAt = (time) => {
    vi.setSystemTime(new Date(time));
    return site.press('All levels', 'Zigzag').solve().stars;
  };
  expect(['2027-01-05T23:59Z', '2027-01-06T00:01Z'].map(starsAt)).toEqual([1, 3]);
  expect(storedProgress().levels).toEqual({ zigzag: 3 });
});

test('giving up a blocking level leads on too', async () => {
  const site = (await SiteDriver.open('?play')).press('Levels', 'Linchpin', 'Give up', 'Show the answer');
  expect(site.press('Try again').text).toContain('Stones: 1');
  expect(site.press('Give up', 'Next').text).toContain('Pincer');
});

test('the home deals blocking puzzles, one after another', async () => {
  const site = (await SiteDriver.open('?play')).press('Block the horse');
  const first = site.puzzle;
  expect(site.tap(engine.bestBlock(first, 1).stones[0]).press('Next').text).toContain('Stones: 1');
  expect(site.puzzle).not.toEqual(first);
});

test('the daily puzzle follows the date on the reader’s wall, and is the same everywhere', async () => {
  const puzzleAt = async (zone, time) => {
    vi.stubEnv('TZ', zone);
    vi.setSystemTime(new Date(time));
    return (await SiteDriver.open('?play')).press(TODAY).puzzle;
  };
  const east = await puzzleAt('Pacific/Kiritimati', '2027-01-04T11:00Z');
  expect(await puzzleAt('America/Los_Angeles', '2027-01-06T07:00Z')).toEqual(east);
  expect(await puzzleAt('America/Los_Angeles', '2027-01-04T11:00Z')).not.toEqual(east);
});

test('a notice goes with its puzzle, its mode or its screen', async () => {
  const site = await at(OWN);
  for (const act of [
    () => site.relink(engine.toLink(SMALL)),
    () => site.openTab('search'),
    () => site.openTab('judge'),
  ]) {
    site.site.notify(() => 'About this board');
    expect(site.update().site.state.notice).toBeDefined();
    expect(act().site.state.notice).toBeUndefined();
  }
});

test('drawing changes neither the state, nor the board, nor what is stored', async () => {
  const site = (await SiteDriver.open('?play')).press(TODAY);
  site.board.tap(...engine.solve(site.puzzle).results[0].route.slice(1));
  const now = () => [site.site.state, site.board.changes, storedProgress(), site.browser.location.href];
  const before = now();
  site.board.frame = site.tab.frame(site.page);
  expect(site.text).toContain('You reached the flag');
  expect(now()).toEqual(before);
  expect(site.update() && storedProgress().days['2027-01-05'].stars).toBe(3);
});
