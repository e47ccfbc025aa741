import { randomBytes } from 'node:crypto';
import { deflateSync, inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { importWeb } from './internals.js';

const { fromProblemLink, isProblemLink, toProblemLink } = await importWeb('state/problem-link');

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const TEXT = 'version: 1\ntitle: 仙岛 <b>\nsample:\n2 2\n@.\n#*\n';

/** As docs/formats.md says, with another zlib. */
function linkOf(bytes) {
  let digits = '';
  for (let number = BigInt(`0x${deflateSync(bytes).toString('hex')}`); number > 0n; number /= 62n)
    digits = DIGITS[number % 62n] + digits;
  return `d1.${digits}`;
}

function codeOf(link) {
  try {
    return fromProblemLink(link) === TEXT ? 'same' : 'other text';
  } catch (error) {
    return error.code;
  }
}

test('a link is the description’s zlib stream in base 62', () => {
  const link = toProblemLink(TEXT);
  expect(link).toMatch(/^d1\.[0-9A-Za-z]+$/);
  const number = [...link.slice(3)].reduce((sum, digit) => sum * 62n + BigInt(DIGITS.indexOf(digit)), 0n);
  expect(inflateSync(Buffer.from(number.toString(16), 'hex')).toString()).toBe(TEXT);
  for (const after of ['', '.', '）。', ' from a chat'])
    expect(fromProblemLink(linkOf(TEXT) + after)).toBe(TEXT);
  expect([link, 'd1.', 'death-knight', 'd1', ''].map(isProblemLink)).toEqual([
    true,
    true,
    false,
    false,
    false,
  ]);
});

test('a link that is cut short or has any one digit changed never opens as another problem', () => {
  const link = toProblemLink(TEXT);
  for (let at = 3; at < link.length; at++) {
    expect(codeOf(link.slice(0, at))).toBe('link-damaged');
    for (const digit of '0Zz')
      expect(codeOf(link.slice(0, at) + digit + link.slice(at + 1))).not.toBe('other text');
  }
});

test('a newer link says so, and a huge one costs little', () => {
  expect(['d2.abc', 'd0.abc', `d1.${'z'.repeat(100_000)}`].map(codeOf)).toEqual([
    'link-version',
    'link-damaged',
    'link-damaged',
  ]);
  expect(fromProblemLink(linkOf('a\n'.repeat(1_500_000)))).toHaveLength(16_384);
  expect(codeOf(linkOf(randomBytes(4096)))).toBe('other text');
});
