// What the Program view shows on the way to a verdict: the work in hand, or the input that the reader is to run.
import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { button } from '../../element/controls.ts';
import type { Request } from '../../jobs/stress-test.ts';
import type { Activity } from '../../state/check.ts';
import type { CheckContext } from './context.ts';
import { textBlock } from './result.ts';

export function megabytes(bytes: number): string {
  return (bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0);
}

function doing({ say }: CheckContext, activity: Activity): string {
  if (activity.name === 'downloading')
    return say('downloading', megabytes(activity.done), megabytes(activity.total));
  if (!('request' in activity)) return say(activity.name);
  const { stage, tried } = activity.request;
  return say(stage === 'search' && tried === 1 ? 'running.sample' : `running.${stage}`, tried);
}

function working(context: CheckContext, activity: Activity): TemplateResult {
  const share = activity.name === 'downloading' ? activity.done / activity.total : nothing;
  return html`<div class="working">
    <div class="stack"><span id="check-doing">${doing(context, activity)}</span>
      <progress aria-labelledby="check-doing" value=${share}></progress></div>
    ${button(context.tab.say('cancel'), () => context.check.cancel())}</div>`;
}

function asking(context: CheckContext, { input, tried, stage }: Request): TemplateResult {
  const { check, say, tab } = context;
  const reply = (ending?: 'crash' | 'hang') => (): void =>
    check.reply((document.getElementById('check-output') as HTMLTextAreaElement).value, ending);
  const hasReplies = !!check.draft.exchange?.runs.length;
  return html`<div class="exchange">
    <h2 class="headline" tabindex="-1">${say('ask', tried)}</h2>
    <p>${say(stage !== 'search' ? 'ask.wrong' : hasReplies ? 'ask.right' : 'ask.first')}</p>
    <div class="texts">${textBlock(context, say('input'), input, context.copyButton(input))}</div>
    ${keyed(
      input,
      html`<textarea id="check-output" aria-label=${say('ask.output')} placeholder=${say('ask.output')} wrap="off"
      spellcheck="false" autocapitalize="off" autocomplete="off"></textarea>`,
    )}
    <div class="fill">${button(say('ask.next'), reply(), true, 'primary')}${button(say('ask.crash'), reply('crash'))}
      ${button(say('ask.hang'), reply('hang'))}
      ${hasReplies ? button(say('ask.back'), () => check.reply()) : button(tab.say('cancel'), () => check.cancel())}</div>
  </div>`;
}

export function progress(context: CheckContext, activity: Activity): TemplateResult {
  return activity.name === 'asking' ? asking(context, activity.request) : working(context, activity);
}
