// What the Judge tab keeps over a reload.
import { engine, expect } from './fixtures.js';
import { HORSE, HORSE_OUTPUT, JudgeTab, knightMoves, test } from './judge-tab.js';

/** Over 1,000,000 characters, and so too long for sessionStorage. */
const longInput = (extra = 0) => knightMoves(120_000 + extra, 8);

async function openLong(judge, extra = 0) {
  await judge.openFile(`${extra}.in`, longInput(extra));
  await expectLong(judge, extra);
  await expect(judge.root).not.toContainText('Keeping a copy');
}

async function expectLong(judge, extra = 0) {
  await expect(judge.root).toContainText(`From “${extra}.in”`);
  await expect(judge.root).toContainText(`${120_000 + extra} cases answered`);
}

function countStored(page) {
  return page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await done(indexedDB.open('tiaoma.judge.v1'));
    const keys = await done(database.transaction('texts').objectStore('texts').getAllKeys());
    database.close();
    return keys.filter((key) => key !== 'index').length;
  });
}

test('a short file keeps its name, and its case even if another is wrong', async ({ page, judge }) => {
  await judge.openFile('7.in', HORSE);
  await judge.openFile('7.out', '1 1', 'mine');
  await judge.expectCase({ rows: 4 });
  await judge.list.getByRole('option').first().click();
  await page.reload();
  await expect(judge.verdict).toContainText('Case 2');
  await expect(judge.list.getByRole('option', { selected: true })).toHaveId('judge-case-1');
  await expect(judge.root).toContainText(/From “7.in”.*From “7.out”/s);
});

test('long texts, the format and the case survive a reload and the tutorial', async ({
  page,
  host,
  judge,
}) => {
  await judge.choose('poj-1915');
  await openLong(judge);
  await judge.mine.focus();
  await judge.paste(engine.judge(longInput()).output.replaceAll('\n', '        \n'));
  await expect(judge.verdict).toContainText('is right');
  await expect(judge.root).not.toContainText('Keeping a copy');
  await page.getByLabel('Go to case').fill('5004');
  expect(await countStored(page)).toBe(2);
  for (const detour of [undefined, `${host.site}tutorial/`]) {
    if (detour) await page.goto(detour);
    await judge.open(`${host.site}?judge`);
    await expectLong(judge);
    await expect(judge.verdict).toContainText('is right');
    await expect(judge.format).toHaveAttribute('value', 'poj-1915');
    await expect(judge.list.getByRole('option', { selected: true })).toHaveId('judge-case-5004');
  }
});

test("a duplicated tab starts with the first one's work, and leaves it alone", async ({ page, judge }) => {
  await openLong(judge);
  const [popup] = await Promise.all([
    page.waitForEvent('popup'),
    page.evaluate(() => void open(location.href)),
  ]);
  const other = new JudgeTab(popup);
  await expectLong(other);
  await openLong(other, 1);
  for (const [extra, tab] of [judge, other].entries()) {
    await tab.page.reload();
    await expectLong(tab, extra);
  }
});

test('a replaced text is deleted at once, and those of closed tabs when they are many or old', async ({
  page,
  judge,
}) => {
  for (const extra of [0, 1]) await openLong(judge, extra);
  expect(await countStored(page)).toBe(1);
  const storeInNewTab = async () => {
    await page.evaluate(() => sessionStorage.clear());
    await page.reload();
    await judge.openFile('spaces.in', HORSE + ' '.repeat(1_000_000));
    await expect(judge.output).toHaveValue(HORSE_OUTPUT);
    await expect(judge.root).not.toContainText('Keeping a copy');
  };
  for (let i = 0; i < 11; i++) await storeInNewTab();
  expect(await countStored(page)).toBe(10);
  await page.clock.setSystemTime(Date.now() + 15 * 24 * 3600_000);
  await storeInNewTab();
  expect(await countStored(page)).toBe(1);
});

test('a long text that the browser has dropped is reported', async ({ page, host, judge }) => {
  await openLong(judge);
  await page.goto(`${host.site}tutorial/`);
  await page.evaluate(() =>
    new Promise((onsuccess) =>
      Object.assign(indexedDB.deleteDatabase('tiaoma.judge.v1'), { onsuccess }),
    ).then(() => {}),
  );
  await judge.open(`${host.site}?judge`);
  await expect(judge.root.getByRole('alert')).toContainText('no longer has the long text');
  await judge.press('Sample');
  await expect(judge.root.getByRole('alert')).toHaveCount(0);
});

test('a full disk is reported for as long as the text is there', async ({ page, judge }) => {
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await openLong(judge);
  await expect(judge.root.getByRole('alert')).toContainText('storage is full');
  await judge.press('Sample');
  await expect(judge.root.getByRole('alert')).toHaveCount(0);
});

test('blocked storage is reported, and the judge works without it', async ({ page, host }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
    for (const name of ['sessionStorage', 'indexedDB']) Object.defineProperty(window, name, { get });
  });
  const judge = await new JudgeTab(page).open(`${host.site}?judge`);
  await expect(judge.root.getByRole('alert')).toHaveCount(0);
  await judge.input.fill(HORSE);
  await expect(judge.output).toHaveValue(HORSE_OUTPUT);
  await expect(judge.root.getByRole('alert')).toContainText('a reload will lose this text');
  await openLong(judge);
  await expect(judge.root.getByRole('alert')).toContainText('a reload will lose this text');
});

test('what release 0.1.0 kept still opens', async ({ page, host }) => {
  await page.goto(`${host.site}tutorial/`);
  await page.evaluate((input) => {
    for (const [name, text] of Object.entries({ input, mine: '1 1', format: 'horse' }))
      sessionStorage.setItem(`tiaoma.judge.${name}`, text);
  }, HORSE);
  const judge = await new JudgeTab(page).open(`${host.site}?judge`);
  await expect(judge.verdict).toContainText('Case 2');
  await expect(judge.format).toHaveAttribute('value', 'horse');
});
