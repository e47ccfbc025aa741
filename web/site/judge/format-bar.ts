import { html, type TemplateResult } from 'lit-html';
import { describeFormat } from '../../engine/judge-data.ts';
import { inWords } from '../../engine/messages.ts';
import { button, labelled, select } from '../fields.ts';
import { download } from '../files.ts';
import type { Page } from '../page.ts';
import type { Outcome } from './jobs.ts';
import { errorOf } from './notes.ts';
import { Runner } from './runner.ts';
import type { Scope } from './scope.ts';

function chooser({ desk, page, say }: Scope): TemplateResult {
  const detected = !desk.chosenFormat && desk.answer?.format;
  const options = desk.formats.map(({ name }): [string, string] => [
    name,
    `${describeFormat(name, page.language).title} · ${name}`,
  ]);
  const automatic = detected ? say('detected', detected) : say('detect');
  return select('judge-format', desk.chosenFormat, [['', automatic], ...options], (name) =>
    desk.choose(name),
  );
}

function description({ desk, page, say }: Scope): TemplateResult {
  if (!desk.format) return html`<p>${say('intro')}</p><p class="hint">${say('private')}</p>`;
  const { title, about, input } = describeFormat(desk.format.name, page.language);
  return html`<p><b>${title}</b> ${about}</p><p class="hint">${say('layout', input)}</p>`;
}

/** The format, what it asks, and its test pack. */
export class FormatBar {
  /** Its own, so that a pack need not wait for a large input. */
  private readonly runner = new Runner();
  private isPacking = false;

  constructor(private readonly changed: () => void) {}

  template(scope: Scope): TemplateResult {
    const { desk, page, say } = scope;
    const name = desk.format?.name;
    const pack = button(
      say(this.isPacking ? 'packing' : 'pack'),
      () => this.pack(page, name as string),
      !!name && !this.isPacking,
    );
    return html`<div class="formats">
      ${labelled('judge-format', say('format'), chooser(scope))}
      <div class="about">${errorOf(scope, 'formats') ?? description(scope)}</div>
      <div class="pack">${pack}<p class="hint">${say(name ? 'pack.about' : 'pack.choose')}</p></div>
    </div>`;
  }

  private pack(page: Page, format: string): void {
    this.isPacking = true;
    this.changed();
    this.runner.run({ kind: 'pack', of: format }, (report) => {
      if (!('outcome' in report)) return;
      const { value, problem } = report.outcome as Outcome<'pack'>;
      this.runner.stop();
      this.isPacking = false;
      if (value) download(`${format}-tests.zip`, new Blob([value], { type: 'application/zip' }));
      page.notify(problem && ((language) => inWords(problem, language)));
    });
  }
}
