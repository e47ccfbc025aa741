import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, openSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fromRoot, native } from './judge-support.js';

test.each(readdirSync(fromRoot('core/messages/cli')))('it has the sentences of %s', (file) => {
  const sentences = JSON.parse(readFileSync(fromRoot(`core/messages/cli/${file}`), 'utf8'));
  const env = { LC_ALL: file.replace('.json', '_XX.UTF-8') };
  expect(native(['--fast'], { env }).stderr).toContain(sentences['usage.option'].replace('{0}', '--fast'));
  expect(native(['--help'], { env }).stdout).toContain(sentences['usage.native'].split('{0}')[0]);
});

test.runIf(existsSync('/dev/full')).each([
  [['--format', 'race'], '12 16 18 10'],
  [['--format', 'knight-table'], '300 300 1 1'],
  [['--help'], undefined],
])('on a full disk, %j gives one sentence and exit status 2', (args, input) => {
  const full = openSync('/dev/full', 'w');
  const options = { input, stdio: ['pipe', full, 'pipe'], encoding: 'utf8', env: { LC_ALL: 'C' } };
  const { status, stderr } = spawnSync(fromRoot('build/native/bin/tiaoma-judge'), args, options);
  closeSync(full);
  expect([status, stderr]).toEqual([2, 'tiaoma: cannot write the output\n']);
});
