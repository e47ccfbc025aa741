import { html, type TemplateResult } from 'lit-html';
import { iconButton } from '../element/icons.ts';
import { sayIn } from './page.ts';
import { currentLanguage, currentTheme, remember } from './settings.ts';

const MOON = 'M20 14.5A8.5 8.5 0 1 1 9.5 4a7 7 0 0 0 10.5 10.5z';
const SUN =
  'M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6 19 19M5 19l1.4-1.4M17.6 6.4 19 5';

export interface HeaderActions {
  refresh(): void;
  /** Missing while there is no puzzle to share. */
  share?: () => void;
  tabs?: TemplateResult;
}

export function header({ refresh, share, tabs }: HeaderActions): TemplateResult {
  const language = currentLanguage();
  const say = sayIn(language);
  const isDark = currentTheme() === 'dark';
  const choose = (change: Parameters<typeof remember>[0]) => (): void => {
    remember(change);
    refresh();
  };
  return html`<h1><span lang="zh-Hans">跳马</span> Tiaoma</h1>
    ${tabs}
    <div class="actions">
      <button type="button" id="language" lang=${language === 'zh' ? 'en' : 'zh-Hans'}
        @click=${choose({ language: language === 'zh' ? 'en' : 'zh' })}>${say('otherLanguage')}</button>
      ${iconButton(isDark ? SUN : MOON, say(isDark ? 'toLight' : 'toDark'), choose({ theme: isDark ? 'light' : 'dark' }))}
      <button type="button" class="primary" aria-haspopup="dialog" aria-disabled=${!share} @click=${share}>${say('share')}</button>
    </div>`;
}
