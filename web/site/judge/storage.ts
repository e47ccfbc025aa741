// Keeps the judge's work for this browser tab. docs/formats.md describes what is stored.
import type { Draft } from '../../state/check.ts';
import { type DescribeDraft, NEW_DRAFT } from '../../state/describe.ts';
import { type InputText, inputTextOf, inputTextOfFile, isBlank } from '../../state/input-text.ts';
import type { JudgeChoices, JudgeStorage, Side } from '../../state/judge.ts';
import { CODE_LANGUAGES } from '../../state/program.ts';
import type { Core } from '../../wasm/core.ts';
import { fetchText, newKey, releaseText, storeText } from './long-texts.ts';

/** Why a text would not, or did not, outlast a reload. */
export type StorageNote = 'saving' | 'blocked' | 'full' | 'lost';

/** A text's file name, and its key if it is in IndexedDB. */
type Details = Partial<Record<Side, { name?: string; key?: string }>> & {
  selected?: number;
  isBySample?: boolean;
};

const VERSION = 1;
/** Characters in one text. sessionStorage allows a few million for everything. */
const LONGEST_IN_SESSION = 1_000_000;

function read(name: string): string {
  try {
    return sessionStorage.getItem(`tiaoma.judge.${name}`) ?? '';
  } catch {
    return '';
  }
}

function noteFor(error: unknown): StorageNote {
  return (error as DOMException | null)?.name === 'QuotaExceededError' ? 'full' : 'blocked';
}

/** Returns why it failed, if it did. */
function write(name: string, text: string): StorageNote | undefined {
  try {
    // Removed first, so that an older text never comes back in place of one that did not fit.
    sessionStorage.removeItem(`tiaoma.judge.${name}`);
    if (text) sessionStorage.setItem(`tiaoma.judge.${name}`, text);
    return undefined;
  } catch (error) {
    return noteFor(error);
  }
}

function readDetails(): Details {
  try {
    const { version, ...details } = JSON.parse(read('details'));
    return version === VERSION ? details : {};
  } catch {
    return {};
  }
}

export function recallDraft(): Draft {
  const draft: Draft = { problem: '', source: '', language: '' };
  try {
    const { version, problem, source, language, exchange } = JSON.parse(read('program'));
    if (version !== VERSION || typeof problem !== 'string' || typeof source !== 'string') return draft;
    return {
      problem,
      source,
      language: CODE_LANGUAGES.includes(language) ? language : '',
      exchange: Array.isArray(exchange?.runs) ? exchange : undefined,
    };
  } catch {
    return draft;
  }
}

/** Long outputs give way to the program. Returns why even that was not kept. */
export function keepDraft(draft: Draft): StorageNote | undefined {
  const keep = (kept: Draft): StorageNote | undefined =>
    write('program', JSON.stringify({ version: VERSION, ...kept }));
  return keep(draft) && keep({ ...draft, exchange: undefined });
}

export function recallDescribing(): DescribeDraft {
  try {
    const { version, ...draft } = JSON.parse(read('describe'));
    const isWhole = Array.isArray(draft.samples) && Array.isArray(draft.steps);
    return version === VERSION && isWhole ? { ...NEW_DRAFT, ...draft } : NEW_DRAFT;
  } catch {
    return NEW_DRAFT;
  }
}

export function keepDescribing(draft: DescribeDraft): StorageNote | undefined {
  return write('describe', JSON.stringify({ version: VERSION, ...draft }));
}

export class TabStorage implements JudgeStorage {
  readonly notes: Partial<Record<Side, StorageNote>> = {};
  private readonly details = readDetails();

  constructor(
    private readonly core: Core,
    private readonly changed: () => void,
  ) {}

  recallChoices(): JudgeChoices {
    return {
      format: read('format'),
      isBySample: !!this.details.isBySample,
      selected: Math.trunc(Number(this.details.selected)) || 0,
    };
  }

  keepChoices({ format, isBySample, selected }: JudgeChoices): void {
    Object.assign(this.details, { selected, isBySample: isBySample || undefined });
    write('format', format);
    this.writeDetails();
  }

  async recall(side: Side): Promise<InputText | undefined> {
    const { name, key } = this.details[side] ?? {};
    const content = key ? await fetchText(key).catch(() => undefined) : read(side);
    if (key && !content) this.note(side, key, 'lost');
    if (!content) return undefined;
    if (typeof content === 'string') return { ...inputTextOf(content), name };
    return inputTextOfFile(this.core, content, name ?? '');
  }

  keep(side: Side, given: InputText): void {
    const oldKey = this.details[side]?.key;
    if (oldKey) releaseText(oldKey);
    const isShort = given.text.length <= LONGEST_IN_SESSION;
    const failure = write(side, isShort ? given.text : '');
    const key = !isShort || (failure === 'full' && given.isLong) ? newKey() : undefined;
    this.details[side] = { name: given.name, key };
    const note = this.writeDetails() ?? (key ? 'saving' : failure);
    this.notes[side] = isBlank(given) ? undefined : note;
    if (key && note === 'saving')
      storeText(key, given.content).then(
        () => this.note(side, key, undefined),
        (error) => this.note(side, key, noteFor(error)),
      );
  }

  private writeDetails(): StorageNote | undefined {
    return write('details', JSON.stringify({ version: VERSION, ...this.details }));
  }

  /** Unless the text has been replaced meanwhile. */
  private note(side: Side, key: string, note: StorageNote | undefined): void {
    if (this.details[side]?.key !== key) return;
    this.notes[side] = note;
    this.changed();
  }
}
