import type { Mode as ModeName } from '../../engine/types.ts';
import type { Host, Mode } from '../mode.ts';
import { ExploreMode } from './explore.ts';

const MODES: Partial<Record<ModeName, new (host: Host) => Mode>> = { explore: ExploreMode };

export const MODE_NAMES = Object.keys(MODES) as ModeName[];

/** A link may name a mode that this build lacks; its puzzle can still be explored. */
export function makeMode(name: ModeName, host: Host): Mode {
  return new (MODES[name] ?? ExploreMode)(host);
}
