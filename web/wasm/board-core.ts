// The core without the judge, which all the boards of a page share. Importing a module's files puts them in
// the bundle, so each module has a file of its own.
import files from 'wasm:first';
import type { Bindings } from './bindings.ts';
import { Core } from './core.ts';
import { loader } from './load.ts';

export const loadBoardCore = loader<Bindings, Core>(files, (module) => new Core(module));
