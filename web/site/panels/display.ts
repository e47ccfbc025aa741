import { html, type TemplateResult } from 'lit-html';
import { fitsXiangqi, lookOf } from '../../scene/ground.ts';
import { labelled, select, toggle } from '../fields.ts';
import type { Key, Page } from '../page.ts';

const CHOICES = {
  distances: ['goal', 'start'],
  look: ['auto', 'go', 'xiangqi', 'squares'],
  coords: ['1', '0', 'chess'],
};

function choice({ session, say }: Page, name: keyof typeof CHOICES): TemplateResult {
  const options = CHOICES[name].map((value): [string, string, boolean] => [
    value,
    say(`${name}.${value}` as Key),
    value === 'xiangqi' && !fitsXiangqi(session.puzzle.board),
  ]);
  return labelled(
    name,
    say(name),
    select(name, session.view[name], options, (value) => session.show({ [name]: value })),
  );
}

export function displayPanel(page: Page): TemplateResult {
  const { session, say } = page;
  const { view, puzzle } = session;
  const layer = (name: 'numbers' | 'heat' | 'routes', on: string): TemplateResult =>
    toggle(say(name), view[name] !== 'off', (isOn) => session.show({ [name]: isOn ? on : 'off' }));
  return html`<section>
    <h2>${say('display')}</h2>
    <div class="row">${layer('numbers', 'on')}${layer('heat', 'on')}${layer('routes', 'one')}</div>
    <div class="fill">${choice(page, 'distances')}${choice(page, 'look')}${choice(page, 'coords')}</div>
    ${lookOf(view.look, puzzle.board) === 'xiangqi' ? html`<p class="hint">${say('xiangqiNote')}</p>` : ''}
  </section>`;
}
