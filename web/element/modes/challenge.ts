// The link that sends a puzzle to a friend.
import { html, type TemplateResult } from 'lit-html';
import { DEFAULT_VIEW, withoutDefaults } from '../../state/view.ts';
import type { Host } from '../mode.ts';
import { button, sayIn } from './parts.ts';

const script = globalThis.document?.currentScript as HTMLScriptElement | null | undefined;

/** Where the site is. A script keeps its name only in the site's root; the site itself fills this in. */
export const home = { address: /^(https?:.*\/)tiaoma-board\.js/.exec(script?.src ?? '')?.[1] };

export class Challenge {
  private isCopied = false;
  private readonly field = Object.assign(document.createElement('input'), { readOnly: true });

  constructor(private readonly host: Host) {}

  reset(): void {
    this.isCopied = false;
  }

  /** With no site to point at, the bare link still opens when it is pasted into any copy of the app. */
  template(): TemplateResult | undefined {
    const { session, language } = this.host;
    const { board, starts, goal } = session.puzzle;
    const { coords, look, start } = session.view;
    const view = withoutDefaults({ ...DEFAULT_VIEW, mode: 'play', coords, look, start });
    const link = session.oracle.ask('challenge', 'link', board, starts, goal, view).value;
    if (!link) return undefined;
    const say = sayIn(language);
    this.field.value = home.address ? `${home.address}#${link}` : link;
    return html`<div class="challenge"><label>${say(home.address ? 'challenge' : 'bareChallenge')}${this.field}</label>
      ${button(say(this.isCopied ? 'copied' : 'copy'), () => this.copy(), true, 'primary')}</div>`;
  }

  /** Frames and plain http have no clipboard API. If the old command fails too, the link is left selected. */
  private async copy(): Promise<void> {
    this.field.select();
    try {
      await navigator.clipboard.writeText(this.field.value);
      this.isCopied = true;
    } catch {
      this.isCopied = document.execCommand('copy');
    }
    if (this.isCopied) this.host.announce(sayIn(this.host.language)('copied'));
  }
}
