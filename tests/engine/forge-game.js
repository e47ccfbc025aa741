import { crc32 } from 'node:zlib';

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

/** A link with an illegal move, which the engine would not write: one of a mode with no rules, renamed. */
export function forgeGame(t, puzzle, view) {
  const text = t
    .toLink(puzzle, { ...view, mode: 'search' })
    .replace('m-search', `m-${view.mode}`)
    .slice(0, -7);
  const check = [5, 4, 3, 2, 1, 0].map((place) => DIGITS[Math.floor(crc32(text) / 62 ** place) % 62]);
  return `${text}.${check.join('')}`;
}
