import { join } from 'node:path';
import { conda, condaFolder } from './conda.mjs';
import { versions } from './versions.mjs';

/** The `mkdocs` program with the Material theme, which is installed at the first call. It needs conda. */
export function findMkDocs() {
  return conda && join(condaFolder({ 'mkdocs-material': versions.mkdocsMaterial }), 'bin/mkdocs');
}
