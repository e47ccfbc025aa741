// Time and memory, and the tables that report them.
import { readFileSync } from 'node:fs';

/**
 * Microseconds by the wall clock, or of processor time if that is less. So neither a wait for a busy
 * machine nor the collector's other threads count.
 */
export function timed(work) {
  const before = process.cpuUsage();
  const start = performance.now();
  const result = work();
  const wall = 1000 * (performance.now() - start);
  const { user, system } = process.cpuUsage(before);
  return { result, time: Math.min(wall, user + system || wall) };
}

const bytesOf = (table) => Buffer.from(table.buffer, table.byteOffset, table.byteLength);
const same = (a, b) => (ArrayBuffer.isView(a) ? bytesOf(a).equals(bytesOf(b)) : a === b);

/**
 * The mean time of one call for each contender. Every round has new questions, which all contenders answer,
 * in an order that rotates; a difference in any answer ends the benchmark. Round 0 only warms up.
 */
export function race(contenders, call, { rounds, batch, question }) {
  const names = Object.keys(contenders);
  const times = Object.fromEntries(names.map((name) => [name, 0]));
  for (let round = 0; round <= rounds; round++) {
    const questions = Array.from({ length: batch }, question);
    let expected;
    for (let turn = 0; turn < names.length; turn++) {
      const name = names[(round + turn) % names.length];
      const ask = contenders[name][call];
      const { result, time } = timed(() => questions.map(([a, b]) => ask(a, b)));
      if (round > 0) times[name] += time / (rounds * batch);
      expected ??= result;
      const wrong = result.findIndex((answer, i) => !same(answer, expected[i]));
      if (wrong >= 0) throw new Error(`${name} disagrees on ${call}${JSON.stringify(questions[wrong])}.`);
    }
  }
  return times;
}

/** The proportional set size of the page's process, and of the GPU's, which may hold its canvases. */
export async function megabytes(devtools) {
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  const sizeOf = ({ id }) =>
    Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, 'utf8'))[1]);
  // The browser has other renderers, for itself and as a spare.
  const largest = (kind) => Math.max(...processInfo.filter(({ type }) => type === kind).map(sizeOf));
  return Math.round((largest('renderer') + largest('GPU')) / 1000);
}

export const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const figure = (value, digits) => Number(value.toPrecision(digits)).toLocaleString('en');

export const duration = (micros) =>
  micros < 1000 ? `${figure(micros, 3)} µs` : `${figure(micros / 1000, 3)} ms`;
export const factor = (ratio) => `${figure(ratio, ratio < 1 ? 2 : 3)}×`;

export function printTable(title, head, rows) {
  const line = (cells) => `| ${cells.join(' | ')} |`;
  console.log(
    [`### ${title}`, '', line(head), `|${'---|'.repeat(head.length)}`, ...rows.map(line), ''].join('\n'),
  );
}
