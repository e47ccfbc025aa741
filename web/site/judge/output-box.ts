import { html, type TemplateResult } from 'lit-html';
import { button } from '../fields.ts';
import { download } from '../files.ts';
import { copyText } from '../share/copy.ts';
import type { Answer } from './jobs.ts';
import { progressOf } from './notes.ts';
import type { Scope } from './scope.ts';

/** A text area takes time over every line. */
const SHOWN = { characters: 50_000, lines: 1000 };

function beginning(output: string): string {
  return output
    .slice(0, SHOWN.characters)
    .split('\n', SHOWN.lines + 1)
    .join('\n');
}

/** `3.in` gives `3.out`, as judges name them. */
function outputName({ desk }: Scope, { format }: Answer): string {
  return `${desk.sheets.input.name?.replace(/\.[^.]*$/, '') || format}.out`;
}

/** The right output, ready to copy or download. */
export class OutputBox {
  private copied?: { answer: Answer; worked: boolean };

  constructor(private readonly changed: () => void) {}

  template(scope: Scope): TemplateResult {
    const { desk, say } = scope;
    const { answer } = desk;
    const output = answer?.output ?? '';
    const save = (): void => answer && download(outputName(scope, answer), new Blob([output]));
    return html`<section class="output">
      <div class="heading"><h2>${say('output')}</h2>
        ${button(say('copy'), () => answer && this.copy(answer), !!answer)}${button(say('download'), save, !!answer)}
      </div>
      <div class="cover">
        <textarea id="judge-output" readonly wrap="off" aria-label=${say('output')} .value=${beginning(output)}></textarea>
        ${progressOf(scope, 'answer') ?? (desk.sheets.input.text && progressOf(scope, 'formats'))}
      </div>
      <p class="hint" role="status">${answer && this.status(scope, answer)}</p>
    </section>`;
  }

  private status({ say }: Scope, answer: Answer): string {
    if (this.copied?.answer === answer) return say(this.copied.worked ? 'copied' : 'copyFailed');
    return say(beginning(answer.output) === answer.output ? 'answered' : 'answeredCut', answer.count);
  }

  private async copy(answer: Answer): Promise<void> {
    this.copied = { answer, worked: await copyText(answer.output) };
    this.changed();
  }
}
