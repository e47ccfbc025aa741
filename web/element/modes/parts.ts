// The words and small pieces of markup that the search, play and race modes share.
import { html, type TemplateResult } from 'lit-html';
import { samePoint } from '../../engine/points.ts';
import type { PuzzleData } from '../../engine/raw.ts';
import type { Point } from '../../engine/types.ts';
import { gapIn, words } from '../../engine/words.ts';
import { hasObstacle, tokensOf } from '../../state/edits.ts';
import type { Host } from '../mode.ts';
import { sayIn as sayCommon, tokenName } from '../sentences.ts';
import en from './messages/en.json';
import zh from './messages/zh.json';

export const sayIn = words(en, zh);

export function pointName({ session }: Pick<Host, 'session'>, point: Point): string {
  return `(${session.labels.point(point)})`;
}

export function sentences({ language }: Pick<Host, 'language'>, ...parts: unknown[]): string {
  return parts.filter(Boolean).join(gapIn(language));
}

/** What stands on a point, and then `more`. */
export function contents(
  { language }: Host,
  puzzle: PuzzleData,
  point: Point,
  more?: string | false,
): string {
  const say = sayCommon(language);
  const names = tokensOf(puzzle).flatMap((token, i) =>
    samePoint(token, point) ? tokenName(language, i, puzzle.starts.length) : [],
  );
  if (hasObstacle(puzzle.board, point)) names.push(say('obstacle'));
  return (names.join(say('comma')) || say('empty')) + (more ? say('stop') + more : '');
}

/** Like an icon button, it stays focusable when it cannot act. */
export function button(label: unknown, act: () => void, enabled = true, kind = ''): TemplateResult {
  return html`<button type="button" class=${kind} aria-disabled=${!enabled} @click=${() => enabled && act()}>${label}</button>`;
}

export function choices<Value extends string>(
  label: string,
  values: readonly Value[],
  chosen: Value | undefined,
  name: (value: Value) => unknown,
  choose: (value: Value) => void,
): TemplateResult {
  const one = (value: Value): TemplateResult =>
    html`<button type="button" aria-pressed=${value === chosen} @click=${() => choose(value)}>${name(value)}</button>`;
  return html`<div class="choices" role="group" aria-label=${label}>${values.map(one)}</div>`;
}

/** The largest text of a panel. */
export function figure(large: unknown, small: string): TemplateResult {
  return html`<p class="figure" part="answer"><b>${large}</b> ${small}</p>`;
}

/** The tone only repeats in colour what the words say. */
export function remark(text: string, tone: 'good' | 'bad' | '' = ''): TemplateResult {
  return html`<p class="remark ${tone}" part="note">${text}</p>`;
}
