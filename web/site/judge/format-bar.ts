// The choice of format, what it asks, and its test pack.
import { html, type TemplateResult } from 'lit-html';
import { button } from '../../element/controls.ts';
import type { Reply } from '../../jobs/job.ts';
import type { JudgeJobs } from '../../jobs/judge-jobs.ts';
import { judgeWorker } from '../../state/judge.ts';
import { describeFormat } from '../../wasm/judge-results.ts';
import type { Problem } from '../../wasm/types.ts';
import { download } from '../download.ts';
import { labelled, select } from '../fields.ts';
import { errorOf, type JudgeContext } from './context.ts';
import { problemOnPage } from './problems/text.ts';

export function formatChooser(context: JudgeContext): TemplateResult {
  const { judge, page, say } = context;
  const titleOf = (name: string): string => describeFormat(name, page.language).title;
  const detected = !judge.chosenFormat && judge.answer?.format;
  const options = judge.formats.map(({ name }): [string, string] => [name, titleOf(name)]);
  const automatic = detected ? say('detected', titleOf(detected)) : say('detect');
  const chooser = select('judge-format', judge.chosenFormat, [['', automatic], ...options], (name) =>
    judge.choose(name),
  );
  return html`<div class="formats"><p class="intro">${say('intro')}</p>
    ${labelled('judge-format', say('format'), chooser)}${errorOf(context, 'formats')}</div>`;
}

export class FormatAbout {
  /** Its own, so that a pack need not wait for a large input. */
  private readonly worker = judgeWorker();
  private isPacking = false;
  private failure?: { format: string; problem: Problem };

  constructor(private readonly changed: () => void) {}

  template(context: JudgeContext): TemplateResult {
    const { judge, page, say } = context;
    const format = judge.format?.name;
    if (!format) return html`<div class="about"><p class="hint">${say('private')}</p></div>`;
    const { title, about, input } = describeFormat(format, page.language);
    const pack = (): void => this.pack(format, say('pack.file', title));
    const problem = this.failure?.format === format && this.failure.problem;
    return html`<div class="about">
      <div><h2>${title}</h2><p>${about}</p><p class="hint">${say('layout', input)}</p>
        ${problem ? html`<p class="complaint" role="alert">${problemOnPage(problem, page.language)}</p>` : ''}</div>
      <div class="pack">${button(say(this.isPacking ? 'packing' : 'pack'), pack, !this.isPacking)}
        <p class="hint">${say('pack.about')}</p></div>
    </div>`;
  }

  private pack(format: string, fileName: string): void {
    this.isPacking = true;
    this.failure = undefined;
    this.changed();
    this.worker.run({ name: 'pack', subject: null, args: [format] }, (report) => {
      if (!('reply' in report)) return;
      const { value, problem } = report.reply as Reply<ReturnType<JudgeJobs['pack']>>;
      this.worker.stop();
      this.isPacking = false;
      this.failure = problem && { format, problem };
      if (value) download(fileName, new Blob([value], { type: 'application/zip' }));
      this.changed();
    });
  }
}
