import { expect, test, vi } from 'vitest';
import { load } from '../../dist/package/index.js';
import { errorOf } from './error-of.js';
import { makeWasmTrappable } from './trap.js';

test('after a trap the package starts a new instance, and the old engine and boards work again', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  makeWasmTrappable();
  const t = await load();
  const board = t.board({ rows: 19, cols: 19, piece: 'horse-elephant' });
  const calls = [
    [() => board.steps([12, 16], [1, 1]), 8],
    [() => t.judge('12 16 18 10').output, '8\n9\n'],
  ];
  for (const [call, value] of calls) {
    expect(call()).toBe(value);
    const before = globalThis.memory;
    globalThis.trap = true;
    expect([errorOf(call).code, errorOf(call).code]).toEqual(['load-failed', 'load-failed']);
    await load();
    expect([call(), globalThis.memory === before]).toEqual([value, false]);
  }
});
