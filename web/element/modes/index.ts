// Every mode, in the order of the site's tabs. To add one, make its folder and list it here.
import exploreName from 'messages:./explore/messages#name';
import playName from 'messages:./play/messages#name';
import raceName from 'messages:./race/messages#name';
import searchName from 'messages:./search/messages#name';
import { catalog, type Language } from '../../i18n/catalog.ts';
import type { ModeName } from '../../wasm/types.ts';
import type { ModeDefinition } from '../mode.ts';
import explore from './explore/mode.ts';

/** The site fetches a mode when it is first wanted. A build that is one script has them all inside. */
const MODES = {
  explore: { name: exploreName, load: async () => ({ default: explore }) },
  search: { name: searchName, load: () => import('./search/mode.ts') },
  play: { name: playName, load: () => import('./play/mode.ts') },
  race: { name: raceName, load: () => import('./race/mode.ts') },
} satisfies Record<ModeName, unknown>;

export type ModeNamed<Name extends ModeName> = ReturnType<
  Awaited<ReturnType<(typeof MODES)[Name]['load']>>['default']['create']
>;

export const MODE_NAMES = Object.keys(MODES) as ModeName[];

export const loadedModes: Partial<Record<ModeName, ModeDefinition>> = { explore };

export function modeLabel(name: ModeName, language: Language): string {
  return catalog<{ name: string }>(MODES[name].name)(language)('name');
}

export async function loadMode(name: ModeName): Promise<ModeDefinition> {
  const { default: definition } = await MODES[name].load();
  loadedModes[name] = definition;
  return definition;
}
