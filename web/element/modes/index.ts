// Every mode, in the order of the site's tabs. To add one, make its folder and list it here.
import exploreName from 'messages:./explore/messages#name';
import playName from 'messages:./play/messages#name';
import raceName from 'messages:./race/messages#name';
import searchName from 'messages:./search/messages#name';
import { catalog, type Language } from '../../i18n/catalog.ts';
import { DEFAULT_PUZZLE } from '../../state/defaults.ts';
import type { Core } from '../../wasm/core.ts';
import type { ModeName, PuzzleData } from '../../wasm/types.ts';
import type { ModeDefinition } from '../mode.ts';
import explore from './explore/mode.ts';

/**
 * The site fetches a mode when it is first wanted; a build that is one script has them all inside. A `starter`
 * is the diagram that the mode's tab opens on, for a reader who has made no board. Without one, that is the race.
 */
const MODES = {
  explore: { name: exploreName, load: async () => ({ default: explore }), starter: '' },
  search: {
    name: searchName,
    load: () => import('./search/mode.ts'),
    starter: '....... .S#.... ....... ....#.. ..#.... ....... ....G..',
  },
  play: {
    name: playName,
    load: () => import('./play/mode.ts'),
    starter: '........ ..#...G. ........ ##..##.# .....S.. #...#... ....#... .#......',
  },
  race: {
    name: raceName,
    load: () => import('./race/mode.ts'),
    starter: '..G....# .#..#... .....#.. ..#..... .......# ..#..#.. #1...2.. ...#....',
  },
} satisfies Record<ModeName, unknown>;

export type ModeNamed<Name extends ModeName> = ReturnType<
  Awaited<ReturnType<(typeof MODES)[Name]['load']>>['default']['create']
>;

export const MODE_NAMES = Object.keys(MODES) as ModeName[];

export const loadedModes: Partial<Record<ModeName, ModeDefinition>> = { explore };

export function modeLabel(name: ModeName, language: Language): string {
  return catalog<{ name: string }>(MODES[name].name)(language)('name');
}

export function starterOf(core: Core, name: ModeName): PuzzleData {
  const { starter } = MODES[name];
  return starter ? core.fromDiagram(starter.replace(/ /g, '\n')).puzzle : DEFAULT_PUZZLE;
}

export async function loadMode(name: ModeName): Promise<ModeDefinition> {
  const { default: definition } = await MODES[name].load();
  loadedModes[name] = definition;
  return definition;
}
