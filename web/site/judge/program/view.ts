// The Judge tab's first view: choose the problem, paste the program, press one button.
import { html, type TemplateResult } from 'lit-html';
import { button, copyText } from '../../../element/controls.ts';
import { adoptStyles } from '../../../element/styles.ts';
import { joinSentences } from '../../../i18n/catalog.ts';
import { CheckState, type Draft } from '../../../state/check.ts';
import { judgeWorker } from '../../../state/judge.ts';
import {
  CODE_LANGUAGES,
  type CodeLanguage,
  detectLanguage,
  LONGEST_PROGRAM,
  looksLikeProgram,
  type Toolchain,
} from '../../../state/program.ts';
import { isDescription, readingOf } from '../../../wasm/judge-results.ts';
import { lazy, partFailed } from '../../shell/lazy.ts';
import type { Page } from '../../shell/page.ts';
import type { Site } from '../../shell/site.ts';
import { select } from '../../ui/fields.ts';
import { readBytes } from '../../ui/files.ts';
import { type CaseActions, CaseBoard } from '../case-board.ts';
import type { JudgeContext } from '../context.ts';
import { problemBar } from '../format-bar.ts';
import { ownProblemCard } from '../own-problem.ts';
import { openProblemList } from '../problems/list.ts';
import { PageToolchain } from '../run/toolchain.ts';
import { keepDraft, recallDraft, type StorageNote } from '../storage.ts';
import { TraceSlot } from '../trace/slot.ts';
import css from './check.css?text';
import { type CheckContext, checkTranslator } from './context.ts';
import type { ProgramEditor } from './editor.ts';
import example from './example.py' with { type: 'text' };
import { marksOf } from './findings.ts';
import { megabytes, outputBox, progress } from './progress.ts';
import { result } from './result.ts';

/** False in the single file, from which the build then drops the editor and the compilers' code. */
declare const HAS_COMPILERS: boolean;

const editorCode = HAS_COMPILERS ? lazy(() => import('./editor.ts')) : undefined;

/** While a check runs, the page is drawn no more often than this. */
const REDRAW_MS = 80;

/** A problem in the address comes before the one that was stored. The program never comes from there. */
function firstDraft(problem: string): Draft {
  const draft = recallDraft();
  return problem && problem !== draft.problem ? { ...draft, problem, exchange: undefined } : draft;
}

export class CheckView {
  readonly caseBoard: CaseBoard;
  private readonly toolchain?: Toolchain = HAS_COMPILERS ? new PageToolchain() : undefined;
  private readonly check: CheckState;
  private readonly trace: TraceSlot;
  private context?: CheckContext;
  private editor?: ProgramEditor | 'loading' | 'failed';
  private kept?: { draft: Draft; note?: StorageNote };
  private download?: { key: string; bytes?: number };
  private copied?: string;
  /** What was last brought into view. */
  private revealed?: unknown;
  private redraw?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly root: HTMLElement,
    problem: string,
    private readonly changed: () => void,
  ) {
    this.caseBoard = new CaseBoard(changed);
    this.check = new CheckState(firstDraft(problem), judgeWorker(), this.toolchain, () => this.hear());
    this.trace = new TraceSlot(this.check, changed);
    adoptStyles(document, css);
    this.check.resume();
  }

  get problem(): string {
    return this.check.draft.problem;
  }

  choose(problem: string): void {
    this.check.edit({ problem });
  }

  findCause(problem: string, input: string, output: string): void {
    this.check.edit({ problem });
    this.check.exchange({ first: { input, run: { ending: 'done', output, seconds: 0 } }, runs: [] });
  }

  /**
   * A file or a text that is given outside the fields. While an output is asked for, it is that output. Otherwise it
   * takes the program's place, but only if it looks like a program or there is none to lose.
   */
  async receive(page: Page, given: File | string, isProgram = false): Promise<void> {
    const { check } = this;
    const bytes = typeof given === 'string' ? undefined : await readBytes(page, given);
    const text = bytes ? page.session.core.decodeText(bytes) : given;
    if (typeof text !== 'string') return;
    if (check.activity?.name === 'asking' && !isProgram) {
      check.type(text);
      return outputBox()?.focus();
    }
    const refuse = (key: 'trouble.limit' | 'notProgram'): void =>
      page.site.notify((language) =>
        checkTranslator(language)(key, LONGEST_PROGRAM.toLocaleString(language)),
      );
    if (!this.toolchain) return;
    if (text.length > LONGEST_PROGRAM) refuse('trouble.limit');
    else if (check.draft.source.trim() && !looksLikeProgram(text)) refuse('notProgram');
    else this.replaceProgram(text);
  }

  template(tab: JudgeContext, views: TemplateResult, actions: CaseActions): TemplateResult {
    const { check } = this;
    const { language } = tab.page;
    const { activity, verdict, draft } = check;
    const format = tab.judge.formatNamed(draft.problem);
    const context: CheckContext = {
      tab,
      check,
      format,
      say: checkTranslator(language),
      showLine: (line) => typeof this.editor === 'object' && this.editor.showLine(line, true),
      copyButton: (text) => button(tab.say(this.copied === text ? 'copied' : 'copy'), () => this.copy(text)),
      ownSearch: () => this.trace.template(context),
    };
    this.context = context;
    const text = format ? tab.titleOf(draft.problem) : tab.say('chooseProblem');
    const outcome = activity
      ? progress(context, activity)
      : verdict && result(context, verdict, this.caseBoard, actions);
    return html`<div class="given">${problemBar(tab, views, { name: format ? draft.problem : '', text, open: () => this.chooseProblem(context) })}
        ${this.program(context)}</div>
        <div class="outcome" data-single-tap>${this.trouble(context)}${outcome ?? this.about(context)}</div>`;
  }

  rendered({ site }: Page): void {
    if (HAS_COMPILERS && !this.editor) this.loadEditor(site);
    this.prepareCompiler();
    if (this.context) this.updateEditor(this.context);
    this.reveal();
  }

  private hear(): void {
    const { draft, activity } = this.check;
    this.trace.follow();
    if (draft !== this.kept?.draft) this.kept = { draft, note: keepDraft(draft) };
    const drawNow = (): void => {
      clearTimeout(this.redraw);
      this.redraw = undefined;
      this.changed();
    };
    if (activity?.name === 'running' || activity?.name === 'downloading')
      this.redraw ??= setTimeout(drawNow, REDRAW_MS);
    // CodeMirror must finish its own update first.
    else queueMicrotask(drawNow);
  }

  /** Learns what the next press will download, and starts a compiler that is already here. */
  private prepareCompiler(): void {
    const { language, activity } = this.check;
    const hasSource = !!this.check.draft.source.trim();
    const key = `${language} ${!!activity} ${hasSource}`;
    if (key === this.download?.key) return;
    const download: CheckView['download'] = { key };
    this.download = download;
    if (language === 'other') return;
    if (hasSource && !activity) this.toolchain?.warmUp(language);
    this.toolchain?.bytesToFetch(language).then((bytes) => {
      download.bytes = bytes;
      this.changed();
    });
  }

  private loadEditor(site: Site): void {
    const open = ({ ProgramEditor }: typeof import('./editor.ts')): void => {
      this.editor = new ProgramEditor(this.check.draft.source, {
        edited: (source) => this.check.edit({ source }),
        submit: () => this.context && this.submit(this.context),
        openFile: (file) => this.context && this.receive(this.context.tab.page, file, true),
      });
    };
    this.editor = 'loading';
    editorCode?.use(site, open, () => {
      this.editor = 'failed';
    });
  }

  private updateEditor(context: CheckContext): void {
    const { verdict, language } = this.check;
    if (typeof this.editor !== 'object') return;
    const settings = { language, label: context.say('program'), placeholder: context.say('program.hint') };
    this.editor.update(settings, verdict, () => (verdict ? marksOf(context, verdict) : []));
  }

  private replaceProgram(source: string): void {
    if (typeof this.editor === 'object') this.editor.replace(source);
    else this.check.edit({ source });
  }

  private tryExample(): void {
    this.check.edit({ problem: 'horse', language: '' });
    this.replaceProgram(example);
    this.root.querySelector<HTMLElement>('.start button')?.focus();
  }

  private chooseProblem({ tab, check }: CheckContext, then?: () => void): void {
    const choose = (problem: string): void => {
      check.edit({ problem });
      then?.();
    };
    openProblemList(tab, { chosen: check.draft.problem, canDetect: false, choose });
  }

  /** Before the list of problems has come, a name is taken on trust. */
  private submit(context: CheckContext): void {
    const { check, format, tab } = context;
    const isKnown = tab.judge.hasLookedUp(check.draft.problem);
    if (format || (check.draft.problem && !isKnown)) check.check();
    else if (isKnown) this.chooseProblem(context, () => check.check());
  }

  private async copy(text: string): Promise<void> {
    this.copied = (await copyText(text)) ? text : undefined;
    this.changed();
  }

  private program(context: CheckContext): TemplateResult {
    const { check, say, tab } = context;
    const submit = button(say('check'), () => this.submit(context), true, 'primary');
    if (!this.toolchain) return html`<p>${say('single')}</p><div class="fill">${submit}</div>`;
    const { source, language } = check.draft;
    const name = (value: CodeLanguage): string => say(`language.${value}`);
    const detected = source.trim()
      ? say('language.detected', name(detectLanguage(source)))
      : say('language.detect');
    const options = CODE_LANGUAGES.map((value): [CodeLanguage | '', string] => [value, name(value)]);
    const { editor, download, kept } = this;
    const needsDownload = download?.bytes && source.trim();
    return html`${typeof editor === 'object' ? editor.element : html`<div class="editor">${editor === 'failed' ? html`<p class="complaint" role="alert">${partFailed(tab.page.language)}</p>` : ''}</div>`}
      <div class="start"><label aria-label=${say('language')}>${select('check-language', language, [['', detected], ...options], (value) => check.edit({ language: value }))}</label>${submit}</div>
      ${kept?.note && source ? html`<p class="complaint" role="alert">${tab.say(`storage.${kept.note as 'full' | 'blocked'}`)}</p>` : ''}
      <p class="hint">${joinSentences(tab.page.language, needsDownload && say('download', megabytes(download.bytes ?? 0)), tab.say('private'))}</p>`;
  }

  private trouble({ check, say, tab, format }: CheckContext): TemplateResult | undefined {
    const { trouble, draft } = check;
    if (draft.problem && !format && tab.judge.hasLookedUp(draft.problem))
      return html`<p class="callout" role="alert">${say('trouble.problem', draft.problem.slice(0, 60))}</p>`;
    if (!trouble) return undefined;
    const ways = html`<div class="row">${button(tab.say('retry'), () => check.check())}${button(say('byHand'), () => check.exchange({ runs: [] }))}</div>`;
    return html`<div class="callout stack" role="alert"><span>${say(`trouble.${trouble}`, LONGEST_PROGRAM.toLocaleString(tab.page.language))}</span>
      ${trouble === 'download' ? ways : ''}</div>`;
  }

  /** In the result's place until there is one. */
  private about({ say, tab, format, check }: CheckContext): TemplateResult {
    if (format && isDescription(check.draft.problem)) return ownProblemCard(tab, check.draft.problem, format);
    const described = format && readingOf(format, tab.page.language);
    return html`<div class="invitation"><h2 class="headline">${say('question')}</h2><p>${say('question.about')}</p>
      ${described && html`<p class="hint">${described.about}</p><p class="hint">${tab.say('layout', described.input)}</p>`}
      ${this.toolchain && html`<p>${say('question.languages')}</p>`}
      ${this.toolchain && !check.draft.source.trim() ? button(say('example'), () => this.tryExample()) : ''}</div>`;
  }

  /** On a phone the outcome is below the editor. Its heading takes the focus, unless the reader is typing. */
  private reveal(): void {
    const { activity, verdict, trouble } = this.check;
    const shown =
      verdict ?? (activity?.name === 'asking' ? activity.request : (trouble ?? (activity && 'work')));
    if (shown === this.revealed) return;
    this.revealed = shown;
    const outcome = this.root.querySelector('.outcome') as HTMLElement;
    const heading = outcome.querySelector<HTMLElement>('[tabindex="-1"]');
    const editor = typeof this.editor === 'object' ? this.editor : undefined;
    const [mark] = verdict && verdict.name !== 'passed' && this.context ? marksOf(this.context, verdict) : [];
    if (mark?.isError && mark.line) editor?.showLine(mark.line, false);
    if (trouble === 'empty') editor?.focus();
    const isTyping = !activity && document.activeElement === editor?.element;
    const isRefused = activity?.name === 'asking' && activity.slip;
    if (!isTyping) (isRefused ? outputBox() : heading)?.focus({ preventScroll: true });
    const { top } = outcome.getBoundingClientRect();
    if (shown && top > innerHeight / 2) outcome.scrollIntoView({ block: heading ? 'start' : 'nearest' });
  }
}
