import { cached } from './cache.mjs';
import { run, which } from './shell.mjs';

export const conda = ['micromamba', 'mamba', 'conda'].map(which).find(Boolean);

/**
 * The folder that holds these conda-forge packages. Call it only where `conda` was found.
 * @param {Record<string, string>} packages name to version
 */
export function condaFolder(packages) {
  const specs = Object.entries(packages).map(([name, version]) => `${name}=${version}`);
  return cached(specs.join('_').replaceAll('=', '-'), (folder) => {
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    run(String(conda), ['create', '--yes', '--prefix', folder, ...channel, ...specs]);
  });
}
