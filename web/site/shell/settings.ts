// The reader's choices, kept in the browser. This is stored data: keys and values keep their meaning for good.
import { DARK, matches } from '../../element/surroundings.ts';
import { type Language, languageOf } from '../../i18n/catalog.ts';
import type { Theme } from '../../scene/palette.ts';

interface Settings {
  language?: Language;
  theme?: Theme;
  /** The public address that snippets point at when the page is opened from disk. */
  site?: string;
}

const KEY = 'tiaoma.settings';

// Storage may be forbidden, and then even looking at it throws. Choices last for the visit instead.
function stored(): Settings {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? '{}') };
  } catch {
    return {};
  }
}

export const settings = stored();

// Back can restore this page as it was left, before a choice was made in the tutorial.
globalThis.addEventListener?.('pageshow', () => Object.assign(settings, stored()));

export function remember(change: Settings): void {
  Object.assign(settings, change);
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...stored(), ...change }));
  } catch {
    // See above.
  }
}

export function currentLanguage(): Language {
  return languageOf(settings.language ?? navigator.language);
}

export function currentTheme(): Theme {
  const { theme } = settings;
  return theme === 'light' || theme === 'dark' ? theme : matches(DARK) ? 'dark' : 'light';
}
