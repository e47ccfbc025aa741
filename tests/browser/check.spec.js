// From a pasted program to its verdict, through the real compilers.
import { MUTATIONS, program } from '../programs/mutations.js';
import { Board } from './board.js';
import { CheckView, SLOWLY } from './check-view.js';
import { engine, expect, expectAccessible, PHONE } from './fixtures.js';
import { MISTAKE_IDS, mistakeText, checkTest as test } from './judge-tab.js';

const NO_LEG = MUTATIONS.horse[0].slice(1);
const cpp = (body, globals = '') =>
  `#include <bits/stdc++.h>\nusing namespace std;\n${globals}\nint main() {\n${body}\n}\n`;
const python = (code) => program('python', 'import sys\n', `import sys\n${code}\n`);

test('a student finds the bug, mends it and passes, and the program waits over a reload', async ({
  page,
  host,
  site,
}) => {
  test.setTimeout(600_000);
  const requests = [];
  page.on('request', (request) => requests.push(request));
  await site();
  await page.getByRole('button', { name: 'Judge my code' }).click();
  const view = new CheckView(page, host.site);
  await view.paste(program('horse', ...NO_LEG));
  await expect(page.getByText(/The first check downloads \d\d MB/)).toBeVisible();
  expect(requests.filter((request) => request.url().includes('/compilers/'))).toEqual([]);

  await view.button.click();
  await page.locator('dialog [data-name="horse"]').click();
  expect(await view.verdict()).toBe('wrong no-leg');
  await expect(view.result).toContainText(mistakeText('no-leg'));
  const input = await view.text('Input');
  expect(`${await view.text('Right output')}\n`).toBe(engine.judge(input, { format: 'horse' }).output);
  expect(await view.text('Your output')).toBe('1');
  await expect
    .poll(() => new Board(view.page, view.result.locator('tiaoma-board')).puzzle())
    .toMatchObject({ rows: 2, cols: 3 });
  await expectAccessible(page);

  await view.paste(program('horse'));
  await expect(view.result).toContainText('You have changed the program');
  await view.button.click();
  await expect(view.result).toHaveCount(0);
  expect(await view.verdict()).toBe('passed');
  await expect(view.result).toContainText(/right on \d+ inputs.*no proof/s);
  expect(page.url()).not.toContain('queue');
  expect(new Set(requests.map((request) => `${request.method()} ${new URL(request.url()).origin}`))).toEqual(
    new Set([`GET ${host.origin}`]),
  );

  await page.reload();
  await expect(view.editor).toContainText('The hobbled horse');
  requests.length = 0;
  await view.button.click();
  expect(await view.verdict()).toBe('passed');
  expect(requests.filter((request) => request.url().endsWith('.bin'))).toEqual([]);
});

test('every mistake has a mutation', () => {
  const mutated = Object.values(MUTATIONS).flatMap((list) => list.map(([id]) => id));
  expect(new Set(mutated)).toEqual(new Set(MISTAKE_IDS));
});

for (const [problem, mutations] of Object.entries(MUTATIONS)) {
  test(`a right program for ${problem} passes, and each slip in it is named`, async ({ open }) => {
    const view = await open(problem);
    expect(await view.check(program(problem))).toBe('passed');
    for (const [id, ...edits] of mutations)
      expect.soft(await view.check(program(problem, ...edits)), edits.join(' → ')).toBe(`wrong ${id}`);
  });
}

test("what the judges' GCC takes is taken", async ({ open }) => {
  const view = await open('river-pawn');
  const printed = async (source) => {
    expect(await view.check(source)).toMatch(/^wrong/);
    return view.text('Your output');
  };
  const clashing = cpp(
    '#ifdef ONLINE_JUDGE\ny1 = count = 30; cout << y1 + count + __gcd(4, 6);\n#endif\nsystem("pause");',
    'int y1, count;',
  );
  expect(await printed(clashing)).toBe('62');
  await expect(view.result).toContainText('these names too: y1, count');
  const loose =
    'char s[99]; gets(s); register int n = 3; int a[n][n] = {0}, b[n] = {70}; cout << b[0] + a[2][2];';
  expect(await printed(cpp(loose).replace('int main', 'main'))).toBe('70');
  const old =
    '#include <stdio.h>\nf(a, b) int a, b; { return abs(a - b); }\nmain() { printf("%d", f(1, 78)); }';
  expect(await printed(old)).toBe('77');
  const files = 'freopen("p.in", "r", stdin); freopen("p.out", "w", stdout); scanf(';
  expect(await view.check(program('river-pawn', 'scanf(', files))).toBe('passed');
  await expect(view.result).toContainText('It opens files (p.in, p.out)');
});

test('errors, warnings and faults point at their line', async ({ open, page }) => {
  const view = await open('river-pawn');
  const expectSaid = async (source, verdict, text) => {
    expect(await view.check(source)).toBe(verdict);
    await expect(view.result).toContainText(text);
  };
  await expectSaid(cpp('int a；'), 'compile-error', /Line 5.*full-width sign/s);
  await expect(view.marked).toHaveText('int a；');
  await expectSaid(
    cpp('cout << 9; f(1);', 'int f(int n) { if (n > 1) return 1; }'),
    'wrong',
    /Line 3 non-void/,
  );
  await expectSaid(
    cpp('int n; cin >> n;\ncout << seen[1][n + 100];', 'int seen[100][100];'),
    'crash',
    "Line 6 Index 101 is out of bounds in seen[1][n + 100]: that array is 'int[100]'.",
  );
  await expect(view.marked).toHaveText('cout << seen[1][n + 100];');
  await expectSaid(
    cpp('int n; cin >> n; vector<int> row(3);\n\ncout << row[n + 3];'),
    'crash',
    'Line 7 Index 4 is out of bounds in row[n + 3]: its size is 3.',
  );
  await view.press('Line 7');
  await expect(view.editor).toBeFocused();
  await expectSaid(cpp('puts("<img src=x onerror=alert(1)>");'), 'wrong', '<img src=x onerror=alert(1)>');
  await expect(page.locator('#judge img')).toHaveCount(0);
});

test('a program with no end gets its verdict, and the page stays usable', async ({ open, page }) => {
  const view = await open('river-pawn');
  await view.paste(cpp('for (;;);'));
  await view.button.click();
  await expect(page.getByText('Running the sample')).toBeVisible(SLOWLY);
  await view.press('Cancel');
  await expect(page.getByText('Why is my program wrong?')).toBeVisible();
  await view.button.click();
  expect(await view.verdict()).toBe('slow');
  await expect(view.result).toContainText('marked when it leaves the queue');
  expect(await view.check(cpp('for (;;) cout << string(9999, 65);'))).toBe('slow');
  await expect(view.result).toContainText('it kept printing');
  expect(await view.check(cpp('for (;;) kept = new char[1 << 24];', 'char* volatile kept;'))).toBe('crash');
  await expect(view.result).toContainText('512 MB');
});

test('Python passes with deep recursion, and its slips and exceptions are named', async ({ open }) => {
  const view = await open('horse');
  const deep = `from functools import lru_cache
sys.setrecursionlimit(10**6)
@lru_cache(None)
def down(n): return n and down(n - 1)
sys.is_tried = getattr(sys, "is_tried", False) or down(50000) == 0`;
  expect(await view.check(python(deep))).toBe('passed');
  const floored = program('python', 'int(dx / 2)', 'dx // 2', 'int(dy / 2)', 'dy // 2');
  expect(await view.check(floored)).toBe('wrong floor-leg');
  expect(await view.check(program('python', '(cols + 1)', 'cols'))).toBe('crash');
  await expect(view.result).toContainText('Line 11 IndexError');
  expect(await view.check(program('python', 'while queue:', 'while queue'))).toBe('compile-error');
  await expect(view.marked).toHaveText('while queue');
});

test('Python that does not end is stopped', async ({ open }) => {
  const view = await open('river-pawn');
  expect(await view.check('while True: pass')).toBe('slow');
  expect(await view.check('while True: print("x" * 9999)')).toBe('slow');
  expect(await view.check('kept = bytearray(2**30)')).toBe('crash');
  await expect(view.result).toContainText('512 MB');
});

test('Python reaches neither the network nor the storage', async ({ page, ownHost }) => {
  test.setTimeout(600_000);
  const reached = [];
  // With no policy to help.
  ownHost.headers = { 'content-security-policy': '' };
  ownHost.intercept = ({ url }) => url.includes('reached') && !reached.push(url);
  const view = await new CheckView(page, ownHost.site).open('river-pawn');
  const { port } = new URL(ownHost.origin);
  const source = `import js, pyodide_js, socket
from pyodide.code import run_js
url = "${ownHost.origin}/reached"
tries = [lambda: js.fetch(url), lambda: js.indexedDB, lambda: js.caches, lambda: run_js("fetch")(url),
    lambda: pyodide_js.loadPackage.constructor("return globalThis")(),
    lambda: socket.create_connection(("127.0.0.1", ${port})).send(b"GET /reached"), lambda: "control"]
for attempt in tries:
    try: print(attempt())
    except Exception: pass`;
  expect(await view.check(source)).toMatch(/^wrong/);
  expect(await view.text('Your output')).toBe('control');
  expect(reached).toEqual([]);
});

test('a download can be cancelled, and one that breaks can be tried again', async ({ page, ownHost }) => {
  test.setTimeout(600_000);
  const view = await new CheckView(page, ownHost.site).open('river-pawn');
  const isLargest = (url) => /llvm\.core-\w+\.bin/.test(url);
  ownHost.intercept = ({ url }) => isLargest(url);
  await view.paste(program('river-pawn'));
  await view.button.click();
  await expect(page.getByText(/Downloading the compiler: [\d.]+ of \d+ MB/)).toBeVisible();
  await view.press('Cancel');
  await expect(page.getByRole('progressbar')).toHaveCount(0);

  ownHost.intercept = ({ url }, response) => isLargest(url) && response.end('cut short');
  await view.button.click();
  await expect(view.alert).toContainText('could not be downloaded', SLOWLY);
  ownHost.intercept = undefined;
  await view.press('Try again');
  expect(await view.verdict()).toBe('passed');

  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.reload();
  ownHost.stop();
  await view.button.click();
  expect(await view.verdict()).toBe('passed');
});

test.describe('on a phone, in Chinese', () => {
  test.use({ ...PHONE, viewport: { width: 375, height: 553 }, locale: 'zh-CN' });

  test('the button is in view, and then the verdict', async ({ open, page }) => {
    const view = await open('river-pawn');
    await view.paste(program('river-pawn', 'k < 9', 'k < 8'));
    await expect(view.button).toBeInViewport({ ratio: 1 });
    await view.button.tap();
    expect(await view.verdict()).toBe('wrong missing-attack');
    await expect(page.getByRole('heading', { name: '答案错误' })).toBeInViewport();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  });
});
