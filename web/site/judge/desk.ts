import type { Diagnosis, FormatData } from '../../engine/judge-raw.ts';
import { Agenda } from './agenda.ts';
import type { Answer, Input, Job, Kind } from './jobs.ts';
import { isBlank, type Sheet, sheetOf } from './sheet.ts';
import { keep, recall } from './store.ts';

export type Side = 'input' | 'mine';

/** The sample for a reader who has named no format. */
const FIRST_FORMAT = 'horse';

/** The tab's state: what the reader gave and chose, and what the judge makes of it. No DOM. */
export class Desk {
  readonly agenda = new Agenda(
    () => this.jobs(),
    (finished) => this.hear(finished),
  );
  readonly sheets: Record<Side, Sheet> = { input: sheetOf(recall('input')), mine: sheetOf(recall('mine')) };
  /** What each text was before it was last replaced whole. */
  readonly earlier: Partial<Record<Side, Sheet>> = {};
  /** Empty to have it detected. */
  chosenFormat = recall('format');
  /** The case on the board, from 0. */
  selected = 0;
  /** The mistake whose leap is drawn. */
  mistake?: string;
  private input?: Input;

  constructor(private readonly changed: () => void) {
    this.reread();
    this.agenda.review();
  }

  get formats(): FormatData[] {
    return this.agenda.latest('formats')?.value ?? [];
  }

  get answer(): Answer | undefined {
    return this.agenda.latest('answer')?.value;
  }

  get diagnosis(): Diagnosis | undefined {
    return this.agenda.latest('diagnosis')?.value;
  }

  /** Chosen, or else detected. */
  get format(): FormatData | undefined {
    return this.formatNamed(this.chosenFormat || this.answer?.format);
  }

  formatNamed(name: string | undefined): FormatData | undefined {
    return this.formats.find((format) => format.name === name);
  }

  edit(side: Side, sheet: Sheet): void {
    this.sheets[side] = sheet;
    keep(side, sheet.text);
    if (side === 'input') this.reread();
    else if (isBlank(sheet)) this.agenda.forget('diagnosis');
    this.proceed();
  }

  /** The field's own undo cannot bring back a text that a script replaced, so `earlier` does. */
  replace(side: Side, sheet: Sheet): void {
    if (!isBlank(this.sheets[side]) && !this.isSample(side)) this.earlier[side] = this.sheets[side];
    if (side === 'input') this.selected = 0;
    this.edit(side, sheet);
  }

  restore(side: Side): void {
    const sheet = this.earlier[side];
    this.earlier[side] = undefined;
    if (sheet) this.replace(side, sheet);
  }

  useSample(): void {
    const format = this.format ?? this.formatNamed(FIRST_FORMAT);
    if (format) this.replace('input', sheetOf(format.sample));
  }

  readAs(format: string): void {
    this.chosenFormat = format;
    keep('format', format);
    this.reread();
    this.proceed();
  }

  /** A sample follows the format, so that the reader can leaf through them. */
  choose(format: string): void {
    const follows = format && this.isSample('input');
    this.readAs(format);
    if (follows) this.useSample();
  }

  select(index: number, mistake = this.mistake): void {
    this.selected = Math.max(0, Math.min(index, (this.answer?.count ?? 0) - 1));
    this.mistake = mistake;
    this.proceed();
  }

  retry(kind: Kind): void {
    this.agenda.forget(kind);
    this.proceed();
  }

  private isSample(side: Side): boolean {
    return this.formats.some(({ sample }) => sample === this.sheets[side].text);
  }

  private reread(): void {
    const sheet = this.sheets.input;
    this.input = isBlank(sheet) ? undefined : { text: sheet.content, format: this.chosenFormat || undefined };
    if (!this.input) this.agenda.forget('answer', 'puzzle', 'diagnosis');
  }

  private proceed(): void {
    this.agenda.review();
    this.changed();
  }

  private jobs(): Job[] {
    const { input, answer, sheets } = this;
    const jobs: Job[] = [{ kind: 'formats' }];
    if (!input || this.formats.length === 0) return jobs;
    jobs.push({ kind: 'answer', input });
    if (!answer || !this.agenda.isDone({ kind: 'answer', input })) return jobs;
    if (answer.count > 0) jobs.push({ kind: 'puzzle', input, of: this.selected });
    if (!isBlank(sheets.mine)) jobs.push({ kind: 'diagnosis', input, of: sheets.mine.content });
    return jobs;
  }

  private hear(finished?: Kind): void {
    const { answer, diagnosis } = this;
    if (finished === 'answer') {
      this.selected = Math.max(0, Math.min(this.selected, (answer?.count ?? 0) - 1));
      if (!answer?.count) this.agenda.forget('puzzle', 'diagnosis');
    }
    if (finished === 'diagnosis' && diagnosis?.wrong) {
      this.selected = diagnosis.wrong.index;
      this.mistake = diagnosis.mistakes.find(({ leap }) => leap)?.id;
    }
    this.changed();
  }
}
