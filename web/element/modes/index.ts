import type { Mode as ModeName } from '../../engine/types.ts';
import type { Host, Mode } from '../mode.ts';
import { ExploreMode } from './explore.ts';
import { PlayMode } from './play.ts';
import { RaceMode } from './race.ts';
import { SearchMode } from './search.ts';

const MODES: Record<ModeName, new (host: Host) => Mode> = {
  explore: ExploreMode,
  search: SearchMode,
  play: PlayMode,
  race: RaceMode,
};

export const MODE_NAMES = Object.keys(MODES) as ModeName[];

export function makeMode(name: ModeName, host: Host): Mode {
  return new MODES[name](host);
}
