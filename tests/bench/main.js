// Prints the tables of docs/performance.md. scripts/bench.mjs builds what this needs, and runs it.
import { cpus } from 'node:os';
import { freshEngine } from '../engine/fresh-engine.js';
import { loadTextbook } from './baselines.js';
import { graphLibrary, mazes, otherPieces, randomBoards } from './comparisons.js';
import { diagnosis, generator, judge, largestBoard, preparation } from './costs.js';
import { features } from './features.js';
import { questions } from './questions.js';
import { manyLeaps, trips } from './routes.js';
import { blocking, selfPlay } from './stones.js';
import { diagrams, largeOutput } from './texts.js';

const TIAOMA_JUDGE = 'build/native/bin/tiaoma-judge';

const engines = {
  tiaoma: (await freshEngine()).t,
  textbook: loadTextbook('build/wasm/bin/textbook.wasm'),
};

const parts = {
  random: () => randomBoards(engines),
  others: () => otherPieces(engines),
  library: () => graphLibrary(engines),
  mazes: () => mazes(engines),
  trips: () => trips(engines),
  leaps: () => manyLeaps(engines),
  diagrams: () => diagrams(engines),
  output: () => largeOutput(TIAOMA_JUDGE),
  features: () => features(engines, TIAOMA_JUDGE),
  questions: () => questions(engines),
  judge: () =>
    judge({
      tiaomaJudge: TIAOMA_JUDGE,
      textbookJudge: 'build/bench/textbook-judge',
      inputFile: 'build/bench/horse.txt',
    }),
  diagnosis: () => diagnosis(engines),
  largest: largestBoard,
  preparation: () => preparation(engines),
  generator: () => generator(engines),
  block: () => blocking(engines),
  race: selfPlay,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
if (chosen.every((name) => Object.hasOwn(parts, name))) {
  const machine = `${cpus()[0]?.model}, ${cpus().length} cores, ${process.platform} ${process.arch}`;
  console.log(`Measured on ${machine}, in Node ${process.versions.node}.\n`);
  for (const name of chosen) await parts[name]();
} else {
  console.error(`The parts are: ${Object.keys(parts).join(', ')}.`);
  process.exitCode = 2;
}
