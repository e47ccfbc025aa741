// The buttons and the slider that move a search's clock.
import { html, type TemplateResult } from 'lit-html';
import { button, ICONS, icon, iconButton, steady } from '../../controls.ts';
import type { ModeHost } from '../../mode.ts';
import type { Playback } from './playback.ts';
import { searchTranslator } from './words.ts';

const [FIRST, LAST, PAUSE] = ['M6 5v14M18 5l-7 7 7 7', 'M18 5v14M6 5l7 7-7 7', 'M8 5v14M16 5v14'];

export interface Clock {
  readonly step: number;
  /** Missing while a large board is being traced. */
  readonly end: number | undefined;
  readonly playback: Playback;
  go(step: number): void;
  turn(by: 1 | -1): unknown;
  toggle(): void;
}

/** A scrub is a gesture too, and ends when the slider is let go. */
function slider({ session, language }: ModeHost, { step, playback, end }: Clock): TemplateResult {
  const scrub = ({ target }: Event): void => {
    if (playback.isPlaying) playback.pause();
    session.beginGesture();
    session.show({ step: Number((target as HTMLInputElement).value) });
  };
  const letGo = (): unknown => playback.isPlaying || session.endGesture(true);
  return html`<input type="range" max=${end ?? 0} .value=${`${step}`} ?disabled=${end === undefined}
    aria-label=${searchTranslator(language)('step', step, end ?? 0)} @input=${scrub} @change=${letGo} @pointerup=${letGo} @blur=${letGo}>`;
}

function buttons({ language }: ModeHost, clock: Clock): TemplateResult {
  const { step, playback, end = 0 } = clock;
  const say = searchTranslator(language);
  const label = playback.isPlaying ? [icon(PAUSE), say('pause')] : [icon(ICONS.play), say('play')];
  return html`<div class="row">
      ${iconButton(FIRST, say('first'), () => clock.go(0), step > 0)}
      ${iconButton(ICONS.back, say('back'), () => clock.turn(-1), step > 0)}
      ${button(label, () => clock.toggle(), clock.end !== undefined, 'primary')}
      ${iconButton(ICONS.next, say('next'), () => clock.turn(1), step < end)}
      ${iconButton(LAST, say('last'), () => clock.go(end), step < end)}
    </div>`;
}

export function transport(host: ModeHost, clock: Clock): TemplateResult {
  const { step, playback, end } = clock;
  const facts = [host.language, playback.isPlaying, end, step > 0, step === end];
  return html`<div class="transport">${steady(host.session, facts, () => buttons(host, clock))}${slider(host, clock)}</div>`;
}

/** Only Play and the slider, for a bare figure. */
export function player(host: ModeHost, clock: Clock): TemplateResult {
  const { isPlaying } = clock.playback;
  const label = searchTranslator(host.language)(isPlaying ? 'pause' : 'play');
  return html`<div class="player">${iconButton(isPlaying ? PAUSE : ICONS.play, label, () => clock.toggle(), clock.end !== undefined)}${slider(host, clock)}</div>`;
}
