import { html, type TemplateResult } from 'lit-html';
import { button } from '../../element/controls.ts';
import type { Reply } from '../../jobs/job.ts';
import type { JudgeJobs } from '../../jobs/judge-jobs.ts';
import { judgeWorker } from '../../state/judge.ts';
import { describeFormat } from '../../wasm/judge-results.ts';
import { problemText } from '../../wasm/problems.ts';
import type { PanelContext } from '../context.ts';
import { labelled, select } from '../fields.ts';
import { download } from '../files.ts';
import { errorOf, type JudgeContext } from './context.ts';

function chooser({ judge, page, say }: JudgeContext): TemplateResult {
  const detected = !judge.chosenFormat && judge.answer?.format;
  const options = judge.formats.map(({ name }): [string, string] => [
    name,
    `${describeFormat(name, page.language).title} · ${name}`,
  ]);
  const automatic = detected ? say('detected', detected) : say('detect');
  return select('judge-format', judge.chosenFormat, [['', automatic], ...options], (name) =>
    judge.choose(name),
  );
}

function description({ judge, page, say }: JudgeContext): TemplateResult {
  if (!judge.format) return html`<p>${say('intro')}</p><p class="hint">${say('private')}</p>`;
  const { title, about, input } = describeFormat(judge.format.name, page.language);
  return html`<p><b>${title}</b> ${about}</p><p class="hint">${say('layout', input)}</p>`;
}

/** The format, what it asks, and its test pack. */
export class FormatBar {
  /** Its own, so that a pack need not wait for a large input. */
  private readonly worker = judgeWorker();
  private isPacking = false;

  constructor(private readonly changed: () => void) {}

  template(context: JudgeContext): TemplateResult {
    const { judge, page, say } = context;
    const name = judge.format?.name;
    const pack = button(
      say(this.isPacking ? 'packing' : 'pack'),
      () => this.pack(page, name as string),
      !!name && !this.isPacking,
    );
    return html`<div class="formats">
      ${labelled('judge-format', say('format'), chooser(context))}
      <div class="about">${errorOf(context, 'formats') ?? description(context)}</div>
      <div class="pack">${pack}<p class="hint">${say(name ? 'pack.about' : 'pack.choose')}</p></div>
    </div>`;
  }

  private pack(page: PanelContext, format: string): void {
    this.isPacking = true;
    this.changed();
    this.worker.run({ name: 'pack', subject: null, args: [format] }, (report) => {
      if (!('reply' in report)) return;
      const { value, problem } = report.reply as Reply<ReturnType<JudgeJobs['pack']>>;
      this.worker.stop();
      this.isPacking = false;
      if (value) download(`${format}-tests.zip`, new Blob([value], { type: 'application/zip' }));
      page.notify(problem && ((language) => problemText(problem, language)));
    });
  }
}
